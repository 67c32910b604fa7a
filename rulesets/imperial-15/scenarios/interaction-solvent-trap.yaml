title: Solvent left at the SAS spares its buyer as she leaves, and strips only the next marble to arrive.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 3] }, Bo: { at: [-3, 2], coatings: [teflon, grease] } } }
  - { as: Ann, do: buy-coating, with: { coating: solvent, trap: true } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { cash: 600, pits: 0 } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 2 } }
  - expect: { traps: [], players: { Bo: { at: [-3, 4], coatings: [teflon], pits: 0 } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [-3, 3], pits: 0 } } }
