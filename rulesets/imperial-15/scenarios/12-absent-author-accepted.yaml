title: Accepting the proposal of a player who has left wins them nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO, acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: leave }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { winners: [] }
