title: A rule's kind does not depend on its number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 116: { mutable: true }, 210: { mutable: false } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 }, refused: 103 }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 116: null } }
