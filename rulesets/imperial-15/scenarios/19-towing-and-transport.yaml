title: A tow of any length and a ride from the Palace take one tick each.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] }, Bo: { at: [0, -3] } } }
  - { as: Ann, do: tow, with: { to: [0, 12] } }
  - expect: { tick: 1 }
  - { as: Bo, do: transport, with: { building: Bank } }
  - expect: { tick: 2 }
