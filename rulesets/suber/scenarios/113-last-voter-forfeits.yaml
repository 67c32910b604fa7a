title: When the last voter forfeits, the vote completes and the turn passes over their seat.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: forfeit }
  - expect: { turn: Cy, proposals: { 301: { status: adopted } } }
