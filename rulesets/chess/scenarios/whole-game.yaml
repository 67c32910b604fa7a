title: Scholar's mate, and then a new game with the sides changed.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - { as: Ann, do: move, with: { from: f1, to: c4 } }
  - { as: Bo, do: move, with: { from: b8, to: c6 } }
  - { as: Ann, do: move, with: { from: d1, to: h5 } }
  - { as: Bo, do: move, with: { from: g8, to: f6 } }
  - { as: Ann, do: move, with: { from: h5, to: f7 } }
  - said: Bo is checkmated
  - expect: { winners: [Ann] }
  - { as: Bo, do: move, with: { from: e8, to: f7 }, refused: 101 }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - expect: { winners: [], turn: Bo, players: { Bo: { side: white } } }
  - { as: Bo, do: move, with: { from: e2, to: e4 } }
