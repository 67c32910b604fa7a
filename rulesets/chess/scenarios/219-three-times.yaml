title: The opening position counts as one of the three.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: g1, to: f3 } }
  - { as: Bo, do: move, with: { from: g8, to: f6 } }
  - { as: Ann, do: move, with: { from: f3, to: g1 } }
  - { as: Bo, do: move, with: { from: f6, to: g8 } }
  - { as: Ann, do: move, with: { from: g1, to: f3 } }
  - { as: Bo, do: move, with: { from: g8, to: f6 } }
  - { as: Ann, do: move, with: { from: f3, to: g1 } }
  - expect: { drawn: null }
  - { as: Bo, do: move, with: { from: f6, to: g8 } }
  - expect: { drawn: repetition }
