title: Rule 21 adds nothing to the starting money while 15 stands, whatever its figure.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 21, slots: { money: 2000 } } }
  - { as: Cy, do: join }
  - expect: { players: { Cy: { cash: 1000 }, Ann: { cash: 1000 } } }
