title: A tow is refused to a hole that is taken, beyond the Wall or too dear, and so are unaffordable services.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [5, 10] }, Bo: { at: [5, 11], cash: 299, pits: 1 } } }
  - { as: Ann, do: tow, with: { to: [5, 11] }, refused: 37 }
  - { as: Ann, do: tow, with: { to: [7, 10] }, refused: 31 }
  - { as: Ann, do: tow, with: { to: [2, 10] }, refused: 37 }
  - { as: Bo, do: join-association, refused: 37 }
  - { as: Bo, do: patch, refused: 37 }
  - expect:
      tick: 0
      players: { Ann: { at: [5, 10], cash: 1000 }, Bo: { at: [5, 11], cash: 299, pits: 1, member: false } }
