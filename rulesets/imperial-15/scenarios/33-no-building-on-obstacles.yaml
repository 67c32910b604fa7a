title: No building can stand on the Wall or on another Obstacle.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: pillar, at: [2, 10] }], players: { Ann: { colour: ORANGE } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [6, 2] } }, refused: 31 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [2, 10] } }, refused: 33 }
  - expect: { tick: 0, proposals: { 1: null }, players: { Ann: { at: [0, 0], cash: 1000 } } }
