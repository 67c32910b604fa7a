title: The rules can still be changed once the rule about proposing is repealed.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 102 } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - expect: { rules: { 102: null, 221: { text: Hats are optional. } } }
