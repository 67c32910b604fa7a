title: Angst keeps even a new Emperor from becoming VIOLET.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { angst: 1 } } }
  - { as: Tia, do: appoint, with: { office: emperor, player: Ann } }
  - expect: { emperor: Ann, winners: [], players: { Ann: { colour: RED } } }
