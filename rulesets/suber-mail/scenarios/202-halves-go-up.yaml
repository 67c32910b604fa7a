title: Half a point is rounded up.
ruleset: suber-mail
players: [Ann, Bo, Cy, Di]
steps:
  - given: { rules: { 206: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Di, do: vote, with: { proposal: 301, choice: against } }
  - expect: { players: { Ann: { score: 3 } } }
