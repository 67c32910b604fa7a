title: The first player is Emperor, and the next succeeds.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - expect: { emperor: Ann }
  - { as: Ann, do: forfeit }
  - expect: { emperor: Bo }
