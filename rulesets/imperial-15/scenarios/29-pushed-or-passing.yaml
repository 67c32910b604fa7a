title: Paint takes on a marble that is pushed onto it or rolls across it, but not on one two colours away.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [0, 3], colour: GREEN, buffed: true }
        Bo: { at: [0, 4] }
        Cy: { at: [-4, 0], colour: YELLOW, coatings: [grease] }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 2 } }
  - { as: Cy, do: move, with: { direction: GREEN, distance: 2 } }
  - expect:
      players:
        Ann: { at: [0, 5], colour: GREEN, buffed: true }
        Bo: { at: [0, 6], colour: ORANGE }
        Cy: { at: [-6, 0], colour: GREEN }
