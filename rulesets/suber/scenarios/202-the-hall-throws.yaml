title: After the vote, the hall throws the die and the player scores what it shows.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 202: { slots: { sides: 1 } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 1 }, refused: 202 }
  - expect: { players: { Ann: { score: 0 } } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - said: die shows 1. (rule 202)
  - expect: { turn: Bo, players: { Ann: { score: 1 }, Bo: { score: 0 } } }
