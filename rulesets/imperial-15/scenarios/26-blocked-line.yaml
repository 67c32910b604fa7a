title: When Rubber ends the line, nobody in the line moves.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11] }, Cy: { at: [0, 12], coatings: [rubber] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11] }, Cy: { at: [0, 12] } } }
