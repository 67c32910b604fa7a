title: Rubber costs 7 GC and holds its place, and each step that bounces off it is a contact.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Bo: { at: [-3, 3] }, Ann: { at: [-3, 1], buffed: true } } }
  - { as: Bo, do: buy-coating, with: { coating: rubber } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect: { players: { Bo: { at: [-3, 3], cash: 300 }, Ann: { at: [-3, 2], cash: 1100 } } }
