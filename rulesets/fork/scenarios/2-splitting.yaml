title: A proposal is adopted in one branch and not in the other, and play leaves the first game.
ruleset: fork
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: pass, refused: 2 }
  - { in: main.A, expect: { turn: Bo, weight: 1/2, rules: { 7: { text: Hats are optional. } } } }
  - { in: main.B, expect: { turn: Bo, rules: { 7: null }, proposals: { 1: { status: defeated } } } }
