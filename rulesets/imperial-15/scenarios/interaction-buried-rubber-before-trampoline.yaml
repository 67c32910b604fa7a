title: Rubber under three newer coatings does nothing, so its wearer is shoved and glances off the Trampoline.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: trampoline, at: [0, 12], facing: RED }]
      players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11], coatings: [rubber, teflon, grease, grease] } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 11], cash: 1000 }, Bo: { at: [-1, 13] } } }
