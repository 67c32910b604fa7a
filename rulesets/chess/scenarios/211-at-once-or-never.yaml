title: A pawn is captured en passant only on the next move.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { e2: { at: [5, 5] } } }
  - { as: Ann, do: move, with: { from: a2, to: a3 } }
  - { as: Bo, do: move, with: { from: f7, to: f5 } }
  - { as: Ann, do: move, with: { from: a3, to: a4 } }
  - { as: Bo, do: move, with: { from: d7, to: d5 } }
  - { as: Ann, do: move, with: { from: e5, to: f6 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e5, to: d6 } }
  - expect: { pieces: { e2: { at: [4, 6] }, d7: null } }
