title: A standing rule needs two thirds of the players, and outlasts the round.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: leave }
  - expect: { winners: [Bo], rules: { 111: { text: Hats are optional., fantasy: false } } }
