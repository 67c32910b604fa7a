title: Lowering the goal to a player's score makes them the winner at once.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { players: { Bo: { score: 50 } } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 208, slots: { points: 50 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { winners: [Bo] }
