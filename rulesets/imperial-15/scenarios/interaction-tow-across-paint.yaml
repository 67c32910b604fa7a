title: Paint on the route of a tow takes.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 4] } } }
  - { as: Ann, do: tow, with: { to: [0, 6] } }
  - expect: { players: { Ann: { at: [0, 6], colour: ORANGE, cash: 0 } } }
