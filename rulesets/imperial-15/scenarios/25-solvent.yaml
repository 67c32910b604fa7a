title: Solvent costs 3 GC and strips the newest coating, or pits a bare marble and halves its speed.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 3], buffed: true, coatings: [teflon, grease] } } }
  - { as: Ann, do: buy-coating, with: { coating: solvent } }
  - expect: { players: { Ann: { coatings: [teflon], pits: 0, cash: 700 } } }
  - { as: Ann, do: buy-coating, with: { coating: solvent } }
  - { as: Ann, do: buy-coating, with: { coating: solvent } }
  - expect: { players: { Ann: { coatings: [], pits: 1, cash: 100 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 2 }, refused: 22 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [-3, 4], cash: 0 } } }
