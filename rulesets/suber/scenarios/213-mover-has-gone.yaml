title: A mover who has forfeited cannot win by paradox.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: forfeit }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Bo, do: consent }
  - expect: { winners: [] }
