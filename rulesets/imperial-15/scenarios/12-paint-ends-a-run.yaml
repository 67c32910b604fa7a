title: A change of colour by paint ends a run.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 4], acceptedInARow: 2 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { colour: ORANGE, acceptedInARow: 0 } } }
