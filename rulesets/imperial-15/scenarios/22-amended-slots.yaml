title: Amending the speed and the fare changes how far a marble goes and what it pays.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 22, slots: { speed: 2, fare: 25 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 }, refused: 22 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 2 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 2], cash: 975 } } }
