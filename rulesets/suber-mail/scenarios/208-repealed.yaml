title: Without this rule no score wins, even in the turn that repeals it.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 195 } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 208 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo, winners: [], players: { Ann: { score: 205 } } }
