title: A Rubber marble is not shoved onto the Trampoline behind it, even under two newer coatings.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: trampoline, at: [0, 12], facing: RED }]
      players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11], coatings: [rubber, teflon, grease] } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 10], cash: 1000 }, Bo: { at: [0, 11] } } }
