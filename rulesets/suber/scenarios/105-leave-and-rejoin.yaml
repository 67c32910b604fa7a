title: Ballots stand, and count once, when a player leaves and rejoins.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: leave }
  - { as: Bo, do: join }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: adopted, tally: { for: 3, eligible: 3 } } } }
