title: A RED marble cannot propose a building, and nobody can put one on top of another.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Bo: { colour: ORANGE } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [2, 10] } }, refused: 24 }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [-3, 0] } }, refused: 24 }
  - expect:
      tick: 0
      proposals: { 1: null }
      players: { Ann: { at: [0, 0], cash: 1000 }, Bo: { at: [0, 0], cash: 1000 } }
