title: A king steps one square.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { e1: { at: [5, 4] } } }
  - { as: Ann, do: move, with: { from: e4, to: g4 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e4, to: d5 } }
  - expect: { pieces: { e1: { at: [4, 5] } } }
