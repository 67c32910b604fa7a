title: A ballot stands, and counts once, when another player leaves and rejoins.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: leave }
  - { as: Bo, do: join }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { status: adopted, tally: { for: 3 } } } }
