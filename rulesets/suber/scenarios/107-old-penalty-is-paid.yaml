title: A defeated attempt to change the penalty costs the old penalty.
ruleset: suber
players: [Ann, Bo]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 1 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - expect: { players: { Ann: { score: -10 } } }
