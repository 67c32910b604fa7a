title: The Tax Office takes its due.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { players: { Ann: { at: [7, 7] } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { cash: 520 } } }
