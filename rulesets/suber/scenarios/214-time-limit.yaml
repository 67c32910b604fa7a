title: The time allowed can be set.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true, timeLimit: 10m }
steps:
  - wait: 10m
  - expect: { turn: Bo }
