title: A pawn becomes the piece that is named, or else a queen.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { pieces: { a2: { at: [2, 7] }, b7: null, h7: { at: [7, 2] }, g2: null } }
  - { as: Ann, do: move, with: { from: b7, to: a8, promotion: king }, refused: 212 }
  - { as: Ann, do: move, with: { from: b7, to: a8, promotion: knight } }
  - { as: Bo, do: move, with: { from: g2, to: h1 } }
  - expect: { pieces: { a2: { kind: knight }, h7: { kind: queen } } }
