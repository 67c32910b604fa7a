title: A player has the full time to throw the die, and then loses the throw.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true, dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - wait: 40h
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - wait: 47h
  - expect: { turn: Ann }
  - wait: 1h
  - { as: Ann, do: roll, with: { face: 6 }, refused: 202 }
  - expect: { turn: Bo, players: { Ann: { score: 0 } } }
