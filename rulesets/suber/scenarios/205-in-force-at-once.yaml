title: A change is in force for the rest of the turn that adopts it.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 202, slots: { dice: physical } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Ann, players: { Ann: { score: 0 } } }
