title: A balance grows by half, rounded down, at ticks 5 and 10 only.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { tick: 3, players: { Ann: { bank: 101 }, Bo: { at: [0, 10] } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 4, players: { Ann: { bank: 101 } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 5, players: { Ann: { bank: 151, cash: 1000 } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { bank: 151 } } }
  - given: { tick: 9 }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { bank: 226 } } }
