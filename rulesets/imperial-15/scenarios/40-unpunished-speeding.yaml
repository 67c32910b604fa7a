title: Speeding is free two holes from an officer, and free to another officer.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [-1, 10], buffed: true, coatings: [grease] }
        Bo: { at: [1, 12], colour: ORANGE, police: true }
        Cy: { at: [2, 10], colour: ORANGE, police: true, buffed: true, coatings: [grease] }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - { as: Cy, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { players: { Ann: { at: [-1, 15], cash: 900 }, Cy: { at: [2, 15], cash: 900 } } }
