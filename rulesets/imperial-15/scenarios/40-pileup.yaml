title: A collision of three marbles that includes an officer is fined, and one of two is not.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11], colour: ORANGE, police: true }, Cy: { at: [0, 13] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { cash: 1000 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      players: { Ann: { at: [0, 12], cash: 800 }, Bo: { at: [0, 13], cash: 1000 }, Cy: { at: [0, 14], cash: 1000 } }
