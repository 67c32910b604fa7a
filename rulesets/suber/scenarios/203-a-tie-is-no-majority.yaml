title: A majority is more than half the voters.
ruleset: suber
players: [Ann, Bo, Cy, Di]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Di, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - { as: Di, do: vote, with: { proposal: 302, choice: against } }
  - expect: { proposals: { 301: { status: defeated }, 302: { status: adopted } } }
