title: A speeder seen by both the Emperor and an officer pays only the higher fine, and an officer pays neither.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [-1, -6], buffed: true, coatings: [grease] }
        Bo: { at: [-2, -4], colour: ORANGE, police: true }
        Cy: { at: [1, -6], colour: ORANGE, police: true, buffed: true, coatings: [grease] }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - { as: Cy, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { players: { Ann: { at: [-1, -1], cash: 300 }, Cy: { at: [1, -1], cash: 900 } } }
