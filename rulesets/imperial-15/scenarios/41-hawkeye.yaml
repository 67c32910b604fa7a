title: Speeding within one hole of the Palace costs 6 GC with no officer about, and two holes away costs nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Ann: { at: [-1, -6], buffed: true, coatings: [grease] }
        Bo: { at: [-2, -6], buffed: true, coatings: [grease] }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { players: { Ann: { at: [-1, -1], cash: 300 }, Bo: { at: [-2, -1], cash: 900 } } }
