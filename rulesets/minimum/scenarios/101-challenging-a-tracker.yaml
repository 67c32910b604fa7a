title: A challenged value stays undone though its tracker was challenged first.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: start-tracker, with: { name: Hats, under: 101 } }
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: hats, value: 100 }, under: 101 } }
  - { as: Bo, do: challenge, with: { booking: 1, why: No. } }
  - { as: Bo, do: start-tracker, with: { name: Hats, under: 101 } }
  - expect: { players: { Ann: { hats: 0 } } }
