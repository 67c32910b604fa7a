title: Without this rule nobody scores, even in the turn that repeals it.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 202 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Ann, players: { Ann: { score: 0 }, Bo: { score: 0 } } }
