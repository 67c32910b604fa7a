title: A poet with under 1 GC trades a Laurel for 4 GC and is taken to the Press, sharing it with its occupant.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { laurels: 2, cash: 60, bank: 39 }, Bo: { at: [3, -3] } } }
  - { as: Ann, do: sell-laurel }
  - expect: { players: { Ann: { at: [3, -3], laurels: 1, cash: 460, bank: 39 }, Bo: { at: [3, -3] } } }
