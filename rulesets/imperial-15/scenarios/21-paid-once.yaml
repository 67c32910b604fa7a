title: A player who leaves and rejoins gets no second helping of starting money.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 15 } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - { as: Ann, do: leave }
  - { as: Ann, do: join }
  - expect: { players: { Ann: { cash: 900 } } }
