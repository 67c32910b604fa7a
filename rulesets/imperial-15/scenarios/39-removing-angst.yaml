title: At the Press, 5 GC removes one Angst.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [3, -3], angst: 2 } } }
  - { as: Ann, do: remove-angst }
  - expect: { tick: 0, players: { Ann: { angst: 1, cash: 500 } } }
