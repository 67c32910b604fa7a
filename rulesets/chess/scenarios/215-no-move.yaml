title: Stalemate is a draw, and a new game can follow.
ruleset: chess
players: [Ann, Bo]
steps:
  - given:
      { pieces: { a1: null, b1: null, c1: null, f1: null, g1: null, h1: null, a2: null, b2: null, c2: null, d2: null } }
  - given:
      { pieces: { e2: null, f2: null, g2: null, h2: null, a7: null, b7: null, c7: null, d7: null, e7: null, f7: null } }
  - given: { pieces: { g7: null, h7: null, a8: null, b8: null, c8: null, d8: null, f8: null, g8: null, h8: null } }
  - given: { pieces: { e1: { at: [6, 7] }, d1: { at: [7, 5] }, e8: { at: [8, 8] } } }
  - { as: Ann, do: move, with: { from: g5, to: g6 } }
  - expect: { drawn: stalemate, winners: [] }
  - { as: Bo, do: play-again }
  - expect: { drawn: null, turn: Bo, pieces: { d8: { at: [4, 8] } } }
