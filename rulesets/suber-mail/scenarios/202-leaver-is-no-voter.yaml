title: The share is of those still playing.
ruleset: suber-mail
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: forfeit }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - expect: { players: { Ann: { score: -5 } } }
