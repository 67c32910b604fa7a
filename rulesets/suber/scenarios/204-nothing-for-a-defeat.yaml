title: Voting against a proposal earns nothing unless it is adopted.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - expect: { players: { Cy: { score: 10 } } }
