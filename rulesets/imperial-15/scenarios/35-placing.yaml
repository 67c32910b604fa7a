title: An INDIGO marble's Obstacle is placed on acceptance with approval, and makes its author an FBI.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 11] } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, approveObstacle: false } }
  - expect: { obstacles: [], players: { Ann: { titles: [] } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 11] } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept, approveObstacle: true } }
  - expect: { players: { Ann: { titles: [FBI] } } }
  - given: { players: { Bo: { at: [0, 10] } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Bo: { at: [0, 10], cash: 900 } } }
