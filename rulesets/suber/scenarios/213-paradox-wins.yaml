title: The mover wins, with no points, once any player but the Judge accepts a paradox.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Cy, do: consent }
  - expect: { winners: [] }
  - { as: Bo, do: consent }
  - expect: { winners: [Ann], players: { Ann: { score: 0 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 213 }
