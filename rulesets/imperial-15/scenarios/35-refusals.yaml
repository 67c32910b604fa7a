title: An Obstacle is refused below INDIGO, alongside a building, or if it is not in the glossary.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: BLUE }, Bo: { colour: INDIGO } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 11] } }, refused: 35 }
  - as: Bo
    do: propose
    with: { kind: enact, text: Hats., obstacle: { kind: pillar, at: [0, 11] }, building: { name: Mill, at: [2, 10] } }
    refused: 35
  - { as: Bo, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: anvil, at: [0, 11] } }, refused: true }
  - expect:
      tick: 0
      proposals: { 1: null }
      obstacles: []
      players: { Ann: { at: [0, 0], cash: 1000 }, Bo: { at: [0, 0], cash: 1000 } }
