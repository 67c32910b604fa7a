title: Until the next player proposes, the turn just ended can be challenged.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: invoke-judgment, with: { question: "Was that legal?", turn: previous } }
  - expect: { turn: Bo, judge: Cy }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
