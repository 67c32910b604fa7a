title: A tilted hexagon of side (2, 1) counts.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed, Flo]
steps:
  - given:
      players:
        Ann: { at: [-8, 10], colour: RED }
        Bo: { at: [-11, 13], colour: BLUE }
        Cy: { at: [-13, 12], colour: RED }
        Di: { at: [-12, 9], colour: ORANGE }
        Ed: { at: [-9, 7], colour: YELLOW }
        Flo: { at: [-7, 8], colour: RED }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      players:
        Ann: { colour: GREEN }
        Bo: { colour: GREEN }
        Cy: { colour: GREEN }
        Di: { colour: GREEN }
        Ed: { colour: GREEN }
        Flo: { colour: GREEN }
