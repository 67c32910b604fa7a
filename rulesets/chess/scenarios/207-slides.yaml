title: A bishop slides along diagonals.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { c1: { at: [4, 4] } } }
  - { as: Ann, do: move, with: { from: d4, to: d5 }, refused: 203 }
  - { as: Ann, do: move, with: { from: d4, to: a7 } }
  - expect: { pieces: { c1: { at: [1, 7] }, a7: null } }
