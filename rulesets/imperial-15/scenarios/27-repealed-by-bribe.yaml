title: A proposal that repeals this rule at once is governed by its own change, and earns no reward.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 27, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true } }
  - expect: { rules: { 27: null }, players: { Ann: { cash: 900 } } }
