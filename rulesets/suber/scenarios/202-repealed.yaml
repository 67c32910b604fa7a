title: Without this rule no die is thrown, even in the turn that repeals it.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 202 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Ann, players: { Ann: { score: 0 }, Bo: { score: 0 } } }
