title: Passing an officer costs one fine of 3 GC on a move of five holes, and nothing on a move of four.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Ann: { at: [0, 10], buffed: true, coatings: [grease] }
        Bo: { at: [1, 12], colour: ORANGE, police: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 4 } }
  - expect: { players: { Ann: { at: [0, 14], cash: 900 } } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 5 } }
  - expect: { players: { Ann: { at: [0, 9], cash: 500 }, Bo: { cash: 1000 } } }
