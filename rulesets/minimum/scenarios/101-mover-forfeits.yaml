title: When the mover forfeits, their proposal lapses and the next player moves.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: forfeit }
  - expect:
      turn: Bo
      players: { Ann: null }
      proposals: { 1: { status: lapsed } }
      rules: { 201: null }
