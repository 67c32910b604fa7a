title: A whole set doubles the rent.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { spaces: { North Ferry: { owner: Bo }, South Ferry: { owner: Bo } } }
  - { as: Ann, do: enter-roll, with: { first: 4, second: 5 } }
  - expect: { players: { Ann: { cash: 516 }, Bo: { cash: 684 } } }
