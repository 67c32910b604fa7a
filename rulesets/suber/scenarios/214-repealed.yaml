title: Without this rule, the clock stops.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true }
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 214 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - wait: 48h
  - expect: { turn: Bo }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
