title: A prose rule is kept by hand, and a player can forfeit.
ruleset: agora
players: [Ann, Bo]
steps:
  - { as: Ann, do: set-by-hand, with: { under: 101, correction: { row: Ann, field: strength, value: 9 } } }
  - { as: Bo, do: challenge, with: { booking: 1, why: No rule says so. } }
  - { as: Bo, do: forfeit }
  - expect: { players: { Ann: { strength: 3 }, Bo: null } }
