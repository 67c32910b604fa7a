title: Two votes of three adopt a proposal, and one does not.
ruleset: landlord
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - given: { thrown: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - given: { thrown: true }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - expect: { proposals: { 1: { status: adopted }, 2: { status: defeated } } }
