title: An Emperor who leaves and comes back is RED, and the successor has not won.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: leave }
  - expect: { emperor: Ann, winners: [], players: { Ann: { colour: VIOLET } } }
  - { as: Tia, do: join }
  - expect: { emperor: Ann, winners: [], players: { Tia: { colour: RED } } }
