title: What is done by hand can be challenged, and a player can forfeit.
ruleset: dynasty
players: [Ann, Bo]
steps:
  - { as: Ann, do: start-tracker, with: { name: Gold, under: 101 } }
  - { as: Ann, do: set-by-hand, with: { under: 101, correction: { row: Ann, field: gold, value: 9 } } }
  - { as: Bo, do: challenge, with: { booking: 2, why: No rule says so. } }
  - { as: Bo, do: forfeit }
  - expect: { players: { Ann: { gold: 0 }, Bo: null } }
