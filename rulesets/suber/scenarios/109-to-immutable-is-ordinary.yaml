title: Making a rule immutable is an ordinary vote.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 210 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { rules: { 210: null, 301: { mutable: false } } }
