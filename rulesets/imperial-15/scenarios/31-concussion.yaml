title: A marble pushed into the Wall loses its coatings and wakes at the vacant origin.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Tia: { at: [0, 20] }
        Ann: { at: [4, 10] }
        Bo: { at: [5, 10], coatings: [teflon, grease], buffed: true }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect:
      players: { Ann: { at: [5, 10], cash: 1000 }, Bo: { at: [0, 0], coatings: [], buffed: true, cash: 1000 } }
