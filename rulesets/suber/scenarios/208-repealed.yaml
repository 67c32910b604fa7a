title: Without this rule no score wins, even in the turn that repeals it.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 208 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Ann, winners: [] }
