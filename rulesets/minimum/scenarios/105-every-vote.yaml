title: A proposal needs every vote, however many circuits have gone by.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - given: { circuits: 1, turn: Cy }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - expect: { proposals: { 1: { status: adopted }, 2: { status: defeated } } }
