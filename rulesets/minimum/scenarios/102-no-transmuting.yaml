title: There is no such change as a transmutation.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: transmute, rule: 101 }, refused: 102 }
