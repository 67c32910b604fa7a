title: A Judge who voids a repeal brings the rule back.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 201 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: illegal, ruling: So I find., voidProposal: 301 } }
  - expect: { rules: { 201: { title: Turns } }, turn: Ann }
