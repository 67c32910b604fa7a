title: A replaced proposal leaves a run as it was, and its move, bribe and poem come to nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { acceptedInARow: 2, at: [0, 10] } } }
  - as: Ann
    do: propose
    with: { kind: repeal, rule: 27, poem: true, bribe: true, move: { direction: ORANGE, distance: 1, pay: true } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { tick: 0, players: { Ann: { acceptedInARow: 2, rejectedInARow: 0, at: [0, 10], cash: 1000, angst: 0 } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { players: { Ann: { colour: ORANGE } } }
