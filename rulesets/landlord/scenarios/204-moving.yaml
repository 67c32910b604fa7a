title: A token goes round the corner by the sum of the dice.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: roll, refused: 204 }
  - { as: Ann, do: enter-roll, with: { first: 7, second: 1 }, refused: 204 }
  - { as: Ann, do: enter-roll, with: { first: 3, second: 5 } }
  - expect: { players: { Ann: { at: [3, 7] } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 }, refused: 203 }
