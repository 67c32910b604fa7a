title: A proposal comes after the throw, and its vote ends the turn.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - {
      as: Ann,
      do: propose,
      with: { kind: enact, text: Hats are optional. },
      refused: 203,
      because: Throw the dice first,
    }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 203 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: finish-turn, refused: 104 }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { turn: Bo }
