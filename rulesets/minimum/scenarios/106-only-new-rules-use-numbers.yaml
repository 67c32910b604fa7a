title: New rules count from 201, and neither a defeat nor an amendment uses a number.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 107, text: One each. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - expect: { rules: { 107: { text: One each. }, 201: { text: Tea is at four. }, 202: null } }
