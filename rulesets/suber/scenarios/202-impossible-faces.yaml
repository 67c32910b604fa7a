title: Only a face that the die has can be entered.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 0 }, refused: 202 }
  - { as: Ann, do: roll, with: { face: 7 }, refused: 202 }
  - { as: Ann, do: roll, with: { face: 2.5 }, refused: 202 }
  - { as: Ann, do: roll, refused: 202 }
  - { as: Ann, do: roll, with: { face: 6 } }
