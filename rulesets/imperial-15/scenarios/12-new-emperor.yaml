title: A new Emperor becomes VIOLET and the old one RED, and neither wins by it.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { acceptedInARow: 2 } } }
  - { as: Tia, do: appoint, with: { office: emperor, player: Ann } }
  - expect: { winners: [], players: { Tia: { colour: RED }, Ann: { colour: VIOLET, acceptedInARow: 0 } } }
