title: An offer of a draw is declined by moving, or else accepted.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: offer-draw }
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - { as: Bo, do: accept-draw, refused: 217 }
  - { as: Bo, do: offer-draw }
  - { as: Bo, do: accept-draw, refused: 217 }
  - { as: Ann, do: accept-draw }
  - expect: { drawn: agreement, winners: [] }
  - { as: Ann, do: move, with: { from: d2, to: d4 }, refused: true, because: drawn }
