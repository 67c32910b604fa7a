title: Half of the other players is not a majority, however often one of them consents.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: consent, refused: 212 }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: consent }
  - { as: Ann, do: consent, refused: 212 }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
