title: Voting lasts seven days even when everyone has voted.
ruleset: agora
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - wait: 167h
  - expect: { proposals: { 1: { status: open } } }
  - wait: 1h
  - expect: { proposals: { 1: { status: adopted } }, rules: { 201: { text: Hats. } } }
