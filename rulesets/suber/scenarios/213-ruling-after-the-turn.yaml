title: The winner is the mover of the turn in question, even if the turn has since passed.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: consent }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [] }
  - { as: Ann, do: consent }
  - expect: { winners: [Ann] }
