title: A player in debt must sell before ending the turn.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { spaces: { Castle Hill: { owner: Ann } } }
  - given: { spaces: { Tar Lane: { owner: Bo } } }
  - given: { players: { Ann: { cash: 10 } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { cash: -8 }, Bo: { cash: 618 } } }
  - { as: Ann, do: finish-turn, refused: 202 }
  - { as: Ann, do: sell, with: { space: Castle Hill } }
  - { as: Ann, do: finish-turn }
