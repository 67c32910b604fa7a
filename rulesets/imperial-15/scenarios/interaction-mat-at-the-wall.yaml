title: A Mat throws nobody over the Wall, so a mover falls back and a shoved marble is concussed.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: mat, at: [5, 10] }]
      players: { Tia: { at: [0, 20] }, Ann: { at: [4, 10], coatings: [teflon] }, Bo: { at: [3, 10] } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [4, 10], cash: 900, coatings: [teflon] } } }
  - { as: Bo, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 0], coatings: [] }, Bo: { at: [4, 10], cash: 1000 } } }
