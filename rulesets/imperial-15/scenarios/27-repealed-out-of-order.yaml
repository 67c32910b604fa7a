title: A proposal numbered below the repeal of this rule can still be rewarded.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 27, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { rules: { 27: null } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true } }
  - expect: { rules: { 27: null }, players: { Ann: { cash: 1100 } } }
