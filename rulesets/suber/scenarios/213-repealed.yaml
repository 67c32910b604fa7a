title: Without this rule, a paradox wins nothing.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 213 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
