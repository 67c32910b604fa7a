title: With no rule to say what a proposal needs, it needs every vote.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 203 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - expect:
      proposals: { 301: { status: adopted }, 302: { status: defeated }, 303: { status: adopted } }
