title: A paradox still wins when this rule is renumbered and there is no goal.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 208: null } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 213 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [Bo] }
