title: A check must be answered.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Bo, do: move, with: { from: f7, to: f6 } }
  - { as: Ann, do: move, with: { from: d1, to: h5 } }
  - said: Bo is in check
  - { as: Bo, do: move, with: { from: a7, to: a6 }, refused: 213 }
  - { as: Bo, do: move, with: { from: g7, to: g6 } }
