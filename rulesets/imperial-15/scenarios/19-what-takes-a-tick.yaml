title: Each verdict, answer and stand-alone move takes one tick, and a proposal's move takes no extra one.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 27, move: { direction: ORANGE, distance: 1 } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: raise-point, with: { text: "Is a cap a hat?" } }
  - expect: { tick: 0 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { tick: 1, players: { Ann: { at: [0, 11] } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { tick: 2 }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: ignore, under: 17 } }
  - expect: { tick: 3 }
  - { as: Tia, do: answer-point, with: { point: 4, answer: It is. } }
  - expect: { tick: 4 }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 5 }
