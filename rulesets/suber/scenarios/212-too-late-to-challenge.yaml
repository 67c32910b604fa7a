title: Only a turn that has just ended can be challenged.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Was that legal?", turn: previous }, refused: 212 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Cy, do: invoke-judgment, with: { question: "Was that legal?", turn: previous }, refused: 212 }
