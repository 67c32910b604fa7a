title: Capitals and accents make no difference to the order.
ruleset: suber-mail
players: [Zoe Fox, Al Évans, Bo eddy, Cy Øst, Di Park]
steps:
  - expect: { turn: Bo eddy }
  - { as: Bo eddy, do: forfeit }
  - expect: { turn: Al Évans }
  - { as: Al Évans, do: forfeit }
  - expect: { turn: Zoe Fox }
  - { as: Zoe Fox, do: forfeit }
  - expect: { turn: Cy Øst }
