title: A ruling that orders nothing does not hold up a win.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { winners: [Ann] }
