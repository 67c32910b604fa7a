title: Without 15 the board stays, and a newcomer gets the 5 GC of rule 21.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 15 } }
  - { as: Cy, do: join }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      rules: { 15: null }
      tick: 1
      players: { Ann: { at: [0, 1], cash: 900 }, Bo: { cash: 1000 }, Cy: { cash: 500 } }
