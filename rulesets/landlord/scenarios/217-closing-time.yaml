title: At closing time the richest wins, with property counted at full price.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical, rounds: 1 }
steps:
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Ann, do: buy }
  - { as: Ann, do: finish-turn }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Bo, do: finish-turn }
  - said: Ann is worth 618. Bo is worth 582.
  - expect: { winners: [Ann] }
