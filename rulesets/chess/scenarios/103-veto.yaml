title: The opponent alone decides, and does so before moving.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for }, refused: 103 }
  - { as: Bo, do: move, with: { from: e7, to: e5 }, refused: 103 }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - expect: { turn: Bo, proposals: { 1: { status: defeated } }, rules: { 210: { title: Castling } } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
