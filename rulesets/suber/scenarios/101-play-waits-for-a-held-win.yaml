title: Whoever first reached the goal wins alone, though their win was held.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 99 }, Bo: { score: 99 } } }
  - { as: Bo, do: set-by-hand, with: { correction: { row: Ann, field: score, value: 99 }, under: 101 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Scarves. }, refused: 101 }
  - wait: 72h
  - expect: { winners: [Ann] }
