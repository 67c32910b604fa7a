title: When the mover forfeits, their proposal lapses and the next player moves.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: forfeit }
  - expect:
      turn: Bo
      players: { Ann: null }
      proposals: { 301: { status: lapsed } }
      rules: { 301: null }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: true }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Cy, proposals: { 302: { status: adopted } } }
