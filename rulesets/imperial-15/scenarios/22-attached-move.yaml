title: An attached move is free on acceptance, and is not made on rejection.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 1 } } }
  - expect: { players: { Ann: { at: [0, 10] } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { tick: 1, players: { Ann: { at: [0, 11], cash: 1000 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 1 } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { tick: 2, players: { Ann: { at: [0, 11], cash: 1000 } } }
