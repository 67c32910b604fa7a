title: With a physical die, the turn lasts until the player enters the face.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: roll, with: { face: 4 }, refused: 202 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Ann, players: { Ann: { score: 0 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 202 }
  - { as: Bo, do: roll, with: { face: 4 }, refused: 202 }
  - { as: Ann, do: roll, with: { face: 4 } }
  - { as: Ann, do: roll, with: { face: 4 }, refused: 202 }
  - expect: { turn: Bo, players: { Ann: { score: 4 } } }
