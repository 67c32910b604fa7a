title: An empty seat is passed over in finding the Judge.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Cy, do: forfeit }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Bo }
