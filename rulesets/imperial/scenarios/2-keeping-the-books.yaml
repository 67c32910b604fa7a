title: The Emperor alone keeps a prose rule by hand, beyond challenge.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: enact, text: Players own hats. } }
  - { as: Ann, do: start-tracker, with: { name: Hats, under: 11 }, refused: 2 }
  - { as: Tia, do: start-tracker, with: { name: Hats, under: 11 } }
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: hats, value: 9 }, under: 11 }, refused: 2 }
  - { as: Tia, do: set-by-hand, with: { correction: { row: Bo, field: hats, value: 2 }, under: 11 } }
  - { as: Ann, do: challenge, with: { booking: 2, why: Bo has no hats. }, refused: true }
  - expect: { players: { Ann: { hats: 0 }, Bo: { hats: 2 } } }
