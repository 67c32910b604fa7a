title: Nobody can deposit more than their cash, overdraw, or bank a negative amount.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { bank: 50 } } }
  - { as: Ann, do: deposit, with: { amount: 1001 }, refused: 23 }
  - { as: Ann, do: withdraw, with: { amount: 51 }, refused: 23 }
  - { as: Ann, do: deposit, with: { amount: -5 }, refused: true }
  - { as: Ann, do: withdraw, with: { amount: -5 }, refused: true }
  - expect: { tick: 0, players: { Ann: { at: [0, 0], cash: 1000, bank: 50 } } }
