title: Each player who voted against an adopted proposal gains 10 points.
ruleset: suber
players: [Ann, Bo, Cy, Di, Ed]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Di, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ed, do: vote, with: { proposal: 301, choice: against } }
  - expect: { players: { Bo: { score: 0 }, Di: { score: 10 }, Ed: { score: 10 } } }
