title: Each coat of Grease costs 2 GC and doubles the speed, but only the newest three count.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 3] } } }
  - { as: Ann, do: buy-coating, with: { coating: grease } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 }, refused: 22 }
  - { as: Ann, do: buy-coating, with: { coating: grease } }
  - { as: Ann, do: buy-coating, with: { coating: grease } }
  - { as: Ann, do: buy-coating, with: { coating: grease } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 9 }, refused: 22 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 8 } }
  - expect: { tick: 1, players: { Ann: { at: [-3, 11], cash: 100, coatings: [grease, grease, grease, grease] } } }
