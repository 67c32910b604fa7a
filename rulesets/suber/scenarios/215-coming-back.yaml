title: A player is idle only until their next move.
ruleset: suber
players: [Ann, Bo]
settings: { idling: true, idleAfter: 2d }
steps:
  - { as: Bo, do: wake, refused: 215 }
  - wait: 1d
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - wait: 1d
  - { as: Bo, do: wake }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 302: { status: open } }, players: { Bo: { idle: false } } }
