title: Play goes round in the order given, win or lose.
ruleset: minimum
players: [Bo, Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 103 }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: against } }
  - expect: { turn: Ann }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - expect: { turn: Bo }
