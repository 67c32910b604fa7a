title: A marble can rest in a Vista, and no Obstacle can be put in one.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-2, 0], colour: INDIGO } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [-3, 0] } }, refused: 33 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 5] } }, refused: 33 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 0] } }, refused: 33 }
  - expect: { tick: 0, proposals: { 1: null }, players: { Ann: { cash: 1000 } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { at: [-3, 0] } } }
