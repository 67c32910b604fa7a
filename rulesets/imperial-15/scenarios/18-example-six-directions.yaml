title: The six directions run clockwise from RED at (1, 0) to INDIGO at (1, -1).
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [1, 10] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [1, 11] } } }
  - { as: Ann, do: move, with: { direction: YELLOW, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 12] } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 12] } } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 11] } } }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 10] } } }
  - expect: { tick: 6, players: { Ann: { cash: 400 } } }
