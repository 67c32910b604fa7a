title: When the only player yet to vote leaves, the vote is recounted at once.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: leave }
  - expect: { turn: Bo, proposals: { 301: { status: adopted } } }
