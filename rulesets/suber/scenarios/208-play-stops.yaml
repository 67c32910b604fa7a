title: After a win, every move but a forfeit is refused.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 208 }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" }, refused: 208 }
  - { as: Bo, do: forfeit }
  - expect: { winners: [Ann] }
