title: The rules can still be changed once nothing can move.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 203 } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
