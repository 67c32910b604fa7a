title: A Trampoline reflects a marble from either side, on each of the three axes.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: RED }] }
  - given: { players: { Ann: { at: [0, 11] } } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 1 } }
  - expect: { players: { Ann: { at: [1, 9] } } }
  - given: { players: { Ann: { at: [0, 9] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 11] } } }
  - given: { players: { Ann: { at: [-1, 11] } } }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 9] } } }
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: GREEN }] }
  - given: { players: { Ann: { at: [1, 9] } } }
  - { as: Ann, do: move, with: { direction: YELLOW, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 11] } } }
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: ORANGE }] }
  - given: { players: { Ann: { at: [-1, 10] } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [1, 9] } } }
  - given: { players: { Ann: { at: [1, 9] } } }
  - { as: Ann, do: move, with: { direction: YELLOW, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 10] } } }
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: YELLOW }] }
  - given: { players: { Ann: { at: [-1, 10] } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 11] } } }
  - given: { players: { Ann: { at: [0, 11] } } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 1 } }
  - expect: { players: { Ann: { at: [-1, 10] } } }
