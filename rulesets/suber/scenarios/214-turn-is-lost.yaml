title: A player who has not proposed in 48 hours loses the turn.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true }
steps:
  - wait: 47h
  - expect: { turn: Ann }
  - wait: 1h
  - expect: { turn: Bo, players: { Ann: { score: 0 } } }
