title: A knight leaps over other pieces.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: g1, to: g3 }, refused: 203 }
  - { as: Ann, do: move, with: { from: g1, to: f3 } }
  - expect: { pieces: { g1: { at: [6, 3] } } }
