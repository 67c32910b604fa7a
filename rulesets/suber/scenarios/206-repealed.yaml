title: Without this rule, a defeat costs nothing.
ruleset: suber
players: [Ann, Bo]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 206 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Ann, proposals: { 302: { status: defeated } }, players: { Bo: { score: 0 } } }
