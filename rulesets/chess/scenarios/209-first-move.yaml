title: A pawn goes two squares only at first, and captures only diagonally.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e5 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e2, to: d3 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e2, to: e3 } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - { as: Ann, do: move, with: { from: e3, to: e5 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e3, to: e4 } }
  - { as: Bo, do: move, with: { from: e5, to: e4 }, refused: 203 }
