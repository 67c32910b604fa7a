title: With nobody left it is nobody's turn, until someone joins.
ruleset: suber
players: [Ann]
steps:
  - { as: Ann, do: forfeit }
  - expect: { turn: null, winners: [] }
  - { as: Bo, do: join }
  - expect: { turn: Bo }
