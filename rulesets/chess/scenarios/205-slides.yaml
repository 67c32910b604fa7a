title: A queen slides straight or diagonally, and passes nothing.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { d1: { at: [4, 4] }, d8: { at: [8, 5] } } }
  - { as: Ann, do: move, with: { from: d4, to: d8 }, refused: 203 }
  - { as: Ann, do: move, with: { from: d4, to: e6 }, refused: 203 }
  - { as: Ann, do: move, with: { from: d4, to: g7 } }
  - { as: Bo, do: move, with: { from: h5, to: a5 } }
  - expect: { pieces: { d1: { at: [7, 7] }, d8: { at: [1, 5] } } }
