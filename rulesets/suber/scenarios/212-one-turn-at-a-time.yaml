title: The turn just ended cannot be put to a Judge who is sitting on this one.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Ann }
  - { as: Cy, do: invoke-judgment, with: { question: "Was that legal?", turn: previous }, refused: 212 }
