title: Without rule 8, a change needs every vote.
ruleset: cards
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 8: null } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { status: open } } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { status: adopted } } }
