title: With deadlines, a lost turn goes to the next surname.
ruleset: suber-mail
players: [Cy, Bo, Ann]
settings: { deadline: true }
steps:
  - wait: 48h
  - expect: { turn: Bo }
