title: With check repealed, capturing the king wins.
ruleset: chess
players: [Ann, Bo]
steps:
  - given: { rules: { 213: null } }
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Bo, do: move, with: { from: f7, to: f6 } }
  - { as: Ann, do: move, with: { from: d1, to: h5 } }
  - { as: Bo, do: move, with: { from: a7, to: a6 } }
  - { as: Ann, do: move, with: { from: h5, to: e8 } }
  - expect: { winners: [Ann] }
