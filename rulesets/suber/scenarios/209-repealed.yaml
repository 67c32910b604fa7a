title: Without this rule there is no limit.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 209: { slots: { limit: 12 } } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 209 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 302: { mutable: true } } }
