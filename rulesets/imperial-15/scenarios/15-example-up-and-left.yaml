title: One hole up and to the left of the origin is (1, -1).
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { at: [1, -1] }, Bo: { at: [0, 0] }, Tia: { at: [0, 0] } } }
