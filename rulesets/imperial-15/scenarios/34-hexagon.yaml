title: Six marbles that form a hexagon of side 2 all take the colour below the highest of them.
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
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      players:
        Ann: { colour: GREEN }
        Bo: { colour: GREEN }
        Cy: { colour: GREEN }
        Di: { colour: GREEN }
        Ed: { colour: GREEN }
        Flo: { colour: GREEN }
  # It acts only as it forms.
  - given: { players: { Bo: { colour: BLUE } } }
  - { as: Tia, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { colour: GREEN }, Bo: { colour: BLUE }, Tia: { colour: VIOLET } } }
