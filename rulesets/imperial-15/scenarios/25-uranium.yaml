title: Uranium costs 15 GC and keeps others two holes off, though it can roll up to them.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Bo: { at: [-3, 3], cash: 1600 }, Ann: { at: [-3, 6], buffed: true } } }
  - { as: Bo, do: buy-coating, with: { coating: uranium } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 3 } }
  - expect: { players: { Bo: { at: [-3, 3], cash: 100 }, Ann: { at: [-3, 5], cash: 900 } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Bo: { at: [-3, 4] }, Ann: { at: [-3, 5] } } }
