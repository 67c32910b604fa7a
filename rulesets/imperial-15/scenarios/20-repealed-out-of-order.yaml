title: A Point of Order numbered below the repeal of this rule can still be granted benefits.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 20, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: answer-point, with: { point: 1, answer: It is., benefits: true } }
  - expect: { rules: { 20: null }, players: { Ann: { acceptedInARow: 1 } } }
