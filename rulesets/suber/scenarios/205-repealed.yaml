title: Without this rule, a change waits until the player has scored.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 202: { slots: { sides: 1 } } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 205 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 202 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Ann, rules: { 202: null }, players: { Bo: { score: 1 } } }
