title: The Emperor's planned step is free, and is taken before another marble's move.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Tia: { at: [0, 11] }, Ann: { at: [0, 10] } } }
  - { as: Tia, do: plan-step, with: { direction: GREEN } }
  - expect: { tick: 0, players: { Tia: { at: [0, 11] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Tia: { at: [-1, 11], cash: 1000 }, Ann: { at: [0, 11], cash: 900 } } }
  - { as: Tia, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 2, players: { Tia: { at: [-2, 11], cash: 1000 } } }
