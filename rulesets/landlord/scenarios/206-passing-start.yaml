title: Passing Start earns a wage.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { players: { Ann: { at: [3, 1] } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { at: [1, 2], cash: 650 } } }
