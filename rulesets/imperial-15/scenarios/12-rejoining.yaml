title: Leaving and coming back clears neither the rank of FOOL nor Angst.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: FOOL, angst: 1 } } }
  - { as: Ann, do: leave }
  - { as: Ann, do: join }
  - expect: { players: { Ann: { colour: FOOL, angst: 1 } } }
