title: A proposer and a dissenter who reach the goal in one vote share the win, in seating order.
ruleset: suber-mail
players: [Cy, Bo, Ann]
steps:
  - given:
      rules: { 203: { slots: { threshold: majority } } }
      players: { Ann: { score: 195 }, Cy: { score: 190 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - expect: { winners: [Cy, Ann] }
