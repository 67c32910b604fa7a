title: No marble can move VIOLETward, and trying costs nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: move, with: { direction: VIOLET, distance: 1 }, refused: true }
  - expect: { tick: 0, players: { Ann: { at: [0, 0], cash: 1000 } } }
