title: Without 35 no Obstacle is placed or ejects, and the Wall still stands.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: slingshot, at: [0, 11], facing: GREEN }]
      players: { Ann: { at: [0, 10], colour: INDIGO }, Bo: { at: [5, 10] } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 35 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [2, 11] } }, refused: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - { as: Bo, do: move, with: { direction: RED, distance: 1 } }
  - expect: { tick: 2, players: { Ann: { at: [0, 11] }, Bo: { at: [5, 10] } } }
