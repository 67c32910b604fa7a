title: The clock stops after a win, and starts again when play goes on.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true }
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - wait: 50h
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - wait: 47h
  - expect: { turn: Bo }
  - wait: 1h
  - expect: { turn: Ann }
