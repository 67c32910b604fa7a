title: An amendment to the die changes play in just the branch that adopts it.
ruleset: fork
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 4, slots: { sides: 1 } } }
  - { in: main.A, as: Bo, do: pass }
  - { in: main.A, expect: { players: { Ann: { score: 1 }, Bo: { score: 1 } } } }
  - { in: main.B, as: Bo, do: pass }
  - { in: main.B, said: 6-sided die }
