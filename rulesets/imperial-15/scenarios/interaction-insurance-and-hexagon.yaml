title: An insured marble keeps its colour in a hexagon while the other five change.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed, Flo]
steps:
  - given:
      players:
        Ann: { at: [-8, 9], colour: RED }
        Bo: { at: [-10, 12], colour: BLUE }
        Cy: { at: [-12, 12], colour: RED }
        Di: { at: [-12, 10], colour: ORANGE }
        Ed: { at: [-10, 8], colour: YELLOW }
        Flo: { at: [-8, 8], colour: RED }
  - { as: Bo, do: insure, with: { plan: comprehensive, ticks: 1 } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      players:
        Ann: { colour: GREEN }
        Bo: { colour: BLUE }
        Cy: { colour: GREEN }
        Di: { colour: GREEN }
        Ed: { colour: GREEN }
        Flo: { colour: GREEN }
