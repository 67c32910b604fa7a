title: A Rubber speeder who cannot pay stays where the move ended.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Ann: { at: [0, 10], buffed: true, coatings: [grease, rubber], cash: 100 }
        Bo: { at: [1, 12], colour: ORANGE, police: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { players: { Ann: { at: [0, 15], cash: 0 } } }
