title: Without this rule, proposals count on and an amended rule keeps its number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 108: { mutable: true } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 108 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 210, text: Plot away. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 210: { text: Plot away. }, 302: null } }
