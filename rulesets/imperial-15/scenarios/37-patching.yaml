title: One patching mends every pit, for 4 GC, or 3 GC to a member.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10], pits: 2 }, Bo: { pits: 1, member: true } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 }, refused: 22 }
  - { as: Ann, do: patch }
  - { as: Bo, do: patch }
  - expect: { tick: 0, players: { Ann: { pits: 0, cash: 600 }, Bo: { pits: 0, cash: 700 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 11] } } }
