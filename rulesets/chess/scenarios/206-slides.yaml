title: A rook slides along ranks and files.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { a1: { at: [4, 4] } } }
  - { as: Ann, do: move, with: { from: d4, to: e5 }, refused: 203 }
  - { as: Ann, do: move, with: { from: d4, to: h4 } }
  - expect: { pieces: { a1: { at: [8, 4] } } }
