title: With no rule to say what a proposal needs, it needs every vote.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 105: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 105 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: for } }
  - expect:
      proposals: { 1: { status: adopted }, 2: { status: defeated }, 3: { status: adopted } }
