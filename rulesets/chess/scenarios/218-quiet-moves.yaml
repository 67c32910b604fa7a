title: The count of quiet moves starts again when a pawn moves.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { rules: { 218: { slots: { moves: 1 } } } }
  - { as: Ann, do: move, with: { from: g1, to: f3 } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - { as: Ann, do: move, with: { from: b1, to: c3 } }
  - expect: { drawn: null }
  - { as: Bo, do: move, with: { from: b8, to: c6 } }
  - expect: { drawn: lack of progress }
