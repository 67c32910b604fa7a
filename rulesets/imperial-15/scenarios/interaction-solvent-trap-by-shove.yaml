title: A marble that shoves the buyer out of the SAS arrives before the trap is set, and is not caught.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 3] }, Bo: { at: [-3, 2] } } }
  - { as: Ann, do: buy-coating, with: { coating: solvent, trap: true } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { traps: [Ann], players: { Ann: { at: [-3, 4], pits: 0 }, Bo: { at: [-3, 3], pits: 0 } } }
