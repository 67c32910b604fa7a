title: Ejection uses no step, and the remaining steps keep the direction asked for.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      obstacles: [{ kind: slingshot, at: [0, 11], facing: GREEN }]
      players: { Ann: { at: [0, 10], buffed: true } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect: { tick: 1, players: { Ann: { at: [-1, 13], cash: 900 } } }
