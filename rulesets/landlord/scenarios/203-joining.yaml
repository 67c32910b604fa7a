title: Play waits for a second player, and each has one throw.
ruleset: landlord
players: [Ann]
steps:
  - { as: Ann, do: roll, refused: 203, because: Invite }
  - { as: Bo, do: join }
  - expect: { players: { Bo: { cash: 600 } } }
  - { as: Bo, do: roll, refused: 203 }
  - { as: Bo, do: leave }
  - { as: Cy, do: join }
  - expect: { turn: Ann, winners: [] }
  - { as: Ann, do: roll }
