title: A YELLOW Slingshot sends a marble YELLOWward, however it came in.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: slingshot, at: [0, 10], facing: YELLOW }], players: { Ann: { at: [0, 9] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 11] } } }
  - given: { players: { Ann: { at: [1, 10] } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 11], cash: 800 } } }
