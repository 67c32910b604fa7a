title: Rent is three tenths of the price.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { spaces: { Mill Road: { owner: Bo } } }
  - { as: Ann, do: enter-roll, with: { first: 3, second: 4 } }
  - expect: { players: { Ann: { cash: 570 }, Bo: { cash: 630 } } }
