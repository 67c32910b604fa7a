title: When everyone is idle, the turn goes to the first to come back.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { idling: true }
steps:
  - wait: 30d
  - { as: Bo, do: wake }
  - expect: { turn: Bo }
