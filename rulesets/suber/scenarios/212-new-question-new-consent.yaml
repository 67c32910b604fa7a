title: A new question goes to the same Judge, and consent must be given again.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: consent }
  - { as: Ann, do: invoke-judgment, with: { question: "May Bo judge?" } }
  - expect: { judge: Bo }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
