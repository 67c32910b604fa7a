title: Amending the points changes the penalty.
ruleset: suber
players: [Ann, Bo]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 25 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { players: { Bo: { score: -25 } } }
