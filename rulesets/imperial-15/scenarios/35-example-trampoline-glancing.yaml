title: A marble going YELLOWward into a RED-GREEN Trampoline comes out ORANGEward.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: RED }], players: { Ann: { at: [1, 9] } } }
  - { as: Ann, do: move, with: { direction: YELLOW, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 11], cash: 900 } } }
