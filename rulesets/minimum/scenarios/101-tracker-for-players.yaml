title: A player's tracker can be set by hand though no rule's code keeps a field for players.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: start-tracker, with: { name: Hats, under: 101 } }
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: hats, value: 1 }, under: 101 } }
  - expect: { players: { Ann: { hats: 1 } } }
