title: A king castles on either wing, but not across an attacked square.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { b1: null, c1: null, d1: null, f1: null, g1: null, f2: null, a8: { at: [6, 5] } } }
  - { as: Ann, do: move, with: { from: e1, to: g1 }, refused: 203 }
  - { as: Ann, do: move, with: { from: e1, to: c1 } }
  - expect: { pieces: { e1: { at: [3, 1] }, a1: { at: [4, 1] } } }
