title: A tow costs 5 GC a hole, or 4 GC after joining for 3 GC, and bends round a marble in the way.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10], cash: 3000 }, Bo: { at: [0, 13] } } }
  - { as: Ann, do: tow, with: { to: [0, 12] } }
  - expect: { tick: 1, players: { Ann: { at: [0, 12], cash: 2000 } } }
  - { as: Ann, do: join-association }
  - { as: Ann, do: tow, with: { to: [0, 14] } }
  - expect: { tick: 2, players: { Ann: { at: [0, 14], cash: 500, member: true }, Bo: { at: [0, 13] } } }
