title: A double earns another throw, and a third leads to jail.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: enter-roll, with: { first: 2, second: 2 } }
  - { as: Ann, do: finish-turn, refused: 203 }
  - { as: Ann, do: enter-roll, with: { first: 3, second: 3 } }
  - { as: Ann, do: enter-roll, with: { first: 6, second: 6 } }
  - expect: { players: { Ann: { jailed: true, at: [1, 7] } } }
  - { as: Ann, do: finish-turn }
