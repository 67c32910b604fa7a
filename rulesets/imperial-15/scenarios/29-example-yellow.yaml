title: Yellow is at (-5, 5) as rule 18 has it, and the hole (5, -5) that the original calls yellow is indigo.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [4, -4], colour: ORANGE }
        Bo: { at: [-4, 4], colour: ORANGE }
        Cy: { at: [5, -6], colour: BLUE }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { at: [5, -5], colour: ORANGE } } }
  - { as: Bo, do: move, with: { direction: YELLOW, distance: 1 } }
  - { as: Cy, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Bo: { at: [-5, 5], colour: YELLOW }, Cy: { at: [5, -5], colour: INDIGO } } }
