title: The ballot of a player who has left is not counted.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: leave }
  - expect: { proposals: { 301: { status: open } } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: adopted, tally: { for: 2, against: 0 } } } }
