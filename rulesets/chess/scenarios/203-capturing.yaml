title: A player moves only their own pieces, and captures only the other side's.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e7, to: e5 }, refused: 203, because: no piece }
  - { as: Ann, do: move, with: { from: d1, to: d2 }, refused: 203 }
  - { as: Ann, do: move, with: { from: E2, to: E4 } }
  - { as: Bo, do: move, with: { from: d7, to: d5 } }
  - { as: Ann, do: move, with: { from: e4, to: d5 } }
  - expect: { pieces: { e2: { at: [4, 5] }, d7: null } }
