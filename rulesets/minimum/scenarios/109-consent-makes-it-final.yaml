title: A ruling is final once any other player consents to it.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Bo, do: consent }
  - { as: Ann, do: overrule, refused: 109, because: is final }
