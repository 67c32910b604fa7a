title: Only the property just landed on is for sale, and only for cash in hand.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: buy, refused: 207 }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Bo, do: buy, refused: 207 }
  - { as: Ann, do: buy }
  - expect: { players: { Ann: { cash: 540 } }, spaces: { Tar Lane: { owner: Ann } } }
  - { as: Ann, do: finish-turn }
  - given: { players: { Bo: { cash: 79 } } }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 3 } }
  - { as: Bo, do: buy, refused: 207, because: costs 80 }
