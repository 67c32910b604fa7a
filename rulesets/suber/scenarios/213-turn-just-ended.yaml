title: A paradox in the turn just ended wins the game for that turn's mover.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: invoke-judgment, with: { question: "Was that legal?", turn: previous } }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Bo, do: consent }
  - expect: { winners: [Ann] }
