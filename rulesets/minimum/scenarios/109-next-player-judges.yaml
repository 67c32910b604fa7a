title: A game can be set so that the player after the mover judges first.
ruleset: minimum
players: [Ann, Bo, Cy]
settings: { firstJudge: next }
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Bo }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: So I find. }, refused: 109 }
  - { as: Bo, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Cy, do: overrule }
  - expect: { judge: Cy }
