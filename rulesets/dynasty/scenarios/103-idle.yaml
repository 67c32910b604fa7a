title: Seven silent days make a player idle, and any move ends that.
ruleset: dynasty
players: [Ann, Bo]
steps:
  - wait: 6d
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - wait: 23h
  - expect: { players: { Bo: { idle: false } }, proposals: { 1: { status: open } } }
  - wait: 1h
  - expect: { quorum: 1, players: { Bo: { idle: true } }, proposals: { 1: { status: adopted } } }
  - { as: Bo, do: wake }
  - expect: { quorum: 2, players: { Bo: { idle: false } } }
