title: For 5 GC a marble at the Palace goes to another building, swapping with any occupant.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, -3] }, Bo: { at: [-3, 0] } } }
  - { as: Ann, do: transport, with: { building: Bank } }
  - expect: { tick: 1, players: { Ann: { at: [-3, 0], cash: 500 }, Bo: { at: [0, -3], cash: 1000 } } }
  - { as: Bo, do: transport, with: { building: SAS } }
  - expect: { tick: 2, players: { Bo: { at: [-3, 3], cash: 500 } } }
