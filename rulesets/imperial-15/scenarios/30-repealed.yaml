title: Without 30 a shove still happens, but earns nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11] } } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 30 } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 11], cash: 900 }, Bo: { at: [0, 12] } } }
