title: An amended or transmuted rule takes its proposal's number, even if nothing else changes.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 210 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 210: null, 301: { title: No conspiring } } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 301 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 301: null, 302: { title: No conspiring, mutable: false } } }
