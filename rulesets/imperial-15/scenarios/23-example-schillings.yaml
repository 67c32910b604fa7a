title: A Gold Coin is 100 Schillings, and banking works from anywhere without taking a tick.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Ann, do: deposit, with: { amount: 2 GC 50 S } }
  - expect: { players: { Ann: { cash: 750, bank: 250 } } }
  - { as: Ann, do: withdraw, with: { amount: 1 GC } }
  - { as: Ann, do: withdraw, with: { amount: 100 } }
  - expect: { tick: 0, players: { Ann: { cash: 950, bank: 50 } } }
