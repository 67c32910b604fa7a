title: When the Judge forfeits, the player before them takes over.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: forfeit }
  - expect: { judge: Bo }
  - { as: Bo, do: judge, with: { verdict: legal, ruling: So I find. } }
