title: A move stops short of the Wall, at (6, 0) or anywhere along it, and still costs its fare.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [5, 0], coatings: [teflon] }, Bo: { at: [4, -20], buffed: true } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - { as: Bo, do: move, with: { direction: INDIGO, distance: 3 } }
  - expect:
      tick: 2
      players: { Ann: { at: [5, 0], cash: 900, coatings: [teflon] }, Bo: { at: [5, -21], cash: 900 } }
