title: Founders and newcomers share the origin and start with 10 GC.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Cy, do: join }
  - expect:
      tick: 0
      players: { Tia: { at: [0, 0], cash: 1000 }, Ann: { at: [0, 0], cash: 1000 }, Cy: { at: [0, 0], cash: 1000 } }
