title: Anyone can invoke Judgment, and the player before the mover is the Judge.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { turn: Bo }
  - { as: Ann, do: judge, with: { verdict: legal, ruling: So I find. }, refused: 212 }
  - expect: { judge: null }
  - { as: Cy, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Ann }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: So I find. }, refused: 212 }
  - { as: Ann, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: judge, with: { verdict: illegal, ruling: So I find. }, refused: 212 }
