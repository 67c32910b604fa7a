title: Turns are not passed over while a win has stopped play.
ruleset: suber
players: [Ann, Bo]
settings: { idling: true, idleAfter: 2d }
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - wait: 1d
  - { as: Ann, do: play-on }
  - wait: 1d
  - expect: { turn: Bo, winners: [Ann] }
