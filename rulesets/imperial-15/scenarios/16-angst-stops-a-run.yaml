title: With Angst a run can raise a player to BLUE but no higher, and is used up either way.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: GREEN, angst: 1, acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { players: { Ann: { colour: BLUE } } }
  - given: { players: { Ann: { acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { players: { Ann: { colour: BLUE, acceptedInARow: 0 } } }
