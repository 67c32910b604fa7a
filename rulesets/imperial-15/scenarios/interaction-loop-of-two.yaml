title: Two marbles that would shove each other round a ring of Slingshots for ever are both compensated.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  # Collision money is left out, so that the cash shows only the fare and the compensation.
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 30 } }
  - given:
      obstacles:
        - { kind: slingshot, at: [0, 10], facing: ORANGE }
        - { kind: slingshot, at: [0, 12], facing: GREEN }
        - { kind: slingshot, at: [-1, 12], facing: BLUE }
        - { kind: slingshot, at: [-1, 11], facing: INDIGO }
      players: { Ann: { at: [0, 9] }, Bo: { at: [0, 11] } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { cash: 2100 }, Bo: { cash: 2200 }, Tia: { at: [0, 0], cash: 1000 } } }
