title: An author who offers the fare moves on rejection, and is charged only then.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 1, pay: true } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { tick: 1, players: { Ann: { at: [0, 11], cash: 900 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 1, pay: true } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { tick: 2, players: { Ann: { at: [0, 12], cash: 900 } } }
