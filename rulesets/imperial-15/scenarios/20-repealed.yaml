title: Without this rule a Point of Order is still answered, but earns nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 20 } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: answer-point, with: { point: 1, answer: It is., benefits: true }, refused: true }
  - { as: Tia, do: answer-point, with: { point: 1, answer: It is. } }
  - expect: { tick: 1, players: { Ann: { acceptedInARow: 0 } } }
