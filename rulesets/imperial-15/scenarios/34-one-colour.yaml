title: A hexagon of marbles that are all one colour changes nobody.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed, Flo]
steps:
  - given:
      players:
        Ann: { at: [-8, 9], colour: YELLOW }
        Bo: { at: [-10, 12], colour: YELLOW }
        Cy: { at: [-12, 12], colour: YELLOW }
        Di: { at: [-12, 10], colour: YELLOW }
        Ed: { at: [-10, 8], colour: YELLOW }
        Flo: { at: [-8, 8], colour: YELLOW }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [-8, 10] } } }
  - expect:
      players:
        Ann: { colour: YELLOW }
        Bo: { colour: YELLOW }
        Cy: { colour: YELLOW }
        Di: { colour: YELLOW }
        Ed: { colour: YELLOW }
        Flo: { colour: YELLOW }
