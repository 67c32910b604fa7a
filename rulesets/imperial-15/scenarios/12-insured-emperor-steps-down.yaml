title: An Emperor who steps down under Comprehensive cover stays VIOLET, and has not won.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: insure, with: { plan: comprehensive, ticks: 2 } }
  - { as: Tia, do: appoint, with: { office: emperor, player: Ann } }
  - expect: { winners: [] }
  - expect: { players: { Tia: { colour: VIOLET } } }
