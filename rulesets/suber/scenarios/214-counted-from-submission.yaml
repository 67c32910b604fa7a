title: The time to vote is counted from the proposal, and the ballots cast decide it.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { deadline: true }
steps:
  - wait: 40h
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - wait: 47h
  - expect: { proposals: { 301: { status: open } } }
  - wait: 1h
  - expect: { turn: Bo, proposals: { 301: { status: adopted } } }
