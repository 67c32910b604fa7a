title: Without 38 a marble in a loop falls back unpaid, and play goes on.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: slingshot, at: [0, 11], facing: ORANGE }, { kind: slingshot, at: [0, 12], facing: BLUE }]
      players: { Ann: { at: [0, 10] } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 38 } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 10], cash: 900 } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 2, players: { Ann: { at: [-1, 10] } } }
