title: A king and a knight cannot mate a king.
ruleset: chess
players: [Ann, Bo]
steps:
  - given:
      { pieces: { a1: null, b1: null, c1: null, d1: null, f1: null, h1: null, a2: null, b2: null, c2: null, d2: null } }
  - given:
      { pieces: { e2: null, f2: null, g2: null, h2: null, a7: null, b7: null, c7: null, d7: null, e7: null, f7: null } }
  - given: { pieces: { g7: null, a8: null, b8: null, c8: null, d8: null, f8: null, g8: null, h8: null } }
  - given: { pieces: { e1: { at: [5, 1] }, g1: { at: [7, 1] }, e8: { at: [5, 8] }, h7: { at: [8, 3] } } }
  - { as: Ann, do: move, with: { from: g1, to: h3 } }
  - expect: { drawn: lack of pieces }
