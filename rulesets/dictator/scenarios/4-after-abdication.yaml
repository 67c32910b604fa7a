title: Once the Dictator gives up power, a majority decides the petitions that were waiting.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: abdicate }
  - expect: { rules: { 1: null }, dictator: null }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { status: adopted } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { proposals: { 2: { status: open } } }
