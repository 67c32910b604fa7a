title: The first player to reach VIOLET wins, which ends the game.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO, acceptedInARow: 2 }, Bo: { colour: INDIGO, acceptedInARow: 2 } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept }, refused: 10 }
  - { as: Bo, do: move, with: { direction: RED, distance: 1 }, refused: 10 }
  - expect: { winners: [Ann], players: { Ann: { colour: VIOLET }, Bo: { colour: INDIGO, cash: 1000 } } }
