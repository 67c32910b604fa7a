title: When the first Judge forfeits, whoever is now before the mover takes over.
ruleset: minimum
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Di, do: forfeit }
  - expect: { judge: Cy }
