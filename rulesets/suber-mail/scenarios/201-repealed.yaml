title: Without this rule, anyone may propose at any time.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 201 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: null, players: { Ann: { score: 21 } } }
