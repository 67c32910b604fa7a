title: A tilted hexagon of side (1, 1) is shorter than 2 and changes nobody.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed, Flo]
steps:
  - given:
      players:
        Ann: { at: [-9, 10], colour: RED }
        Bo: { at: [-11, 12], colour: BLUE }
        Cy: { at: [-12, 11], colour: RED }
        Di: { at: [-11, 9], colour: ORANGE }
        Ed: { at: [-9, 8], colour: YELLOW }
        Flo: { at: [-8, 9], colour: RED }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [-9, 11] } } }
  - expect:
      players:
        Ann: { colour: RED }
        Bo: { colour: BLUE }
        Cy: { colour: RED }
        Di: { colour: ORANGE }
        Ed: { colour: YELLOW }
        Flo: { colour: RED }
