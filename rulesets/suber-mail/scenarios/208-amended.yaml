title: The turn that lowers the goal can reach it.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 208, slots: { points: 10 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { winners: [Ann] }
