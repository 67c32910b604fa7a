title: A refusal cites every rule that forbids the move.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: repeal, rule: 116 }, refused: [103, 201] }
