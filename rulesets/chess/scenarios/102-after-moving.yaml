title: A player has one proposal after moving, until the reply.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 102 }
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 102 }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 102 }
  - expect: { turn: Ann, rules: { 221: { text: Hats are optional. } } }
