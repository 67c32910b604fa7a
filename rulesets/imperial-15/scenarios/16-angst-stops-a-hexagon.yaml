title: A hexagon that makes the others INDIGO leaves a marble with Angst at its old colour.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed]
steps:
  - given:
      players:
        Tia: { at: [-8, 0] }
        Ann: { at: [-10, 2], angst: 1 }
        Bo: { at: [-12, 2] }
        Cy: { at: [-12, 0] }
        Di: { at: [-10, -2] }
        Ed: { at: [-7, -2] }
  - { as: Ed, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { colour: RED }, Bo: { colour: INDIGO }, Tia: { colour: INDIGO } } }
