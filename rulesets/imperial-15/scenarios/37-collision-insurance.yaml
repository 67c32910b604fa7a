title: Members caught in a collision get 1 GC each, but only if it earns its maker 5 GC.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy, Di, Ed, Flo]
steps:
  - given:
      players:
        Ann: { at: [0, 10], member: true }
        Bo: { at: [0, 11], member: true }
        Cy: { at: [0, 12] }
        Di: { at: [0, 13] }
        Ed: { at: [0, 14] }
        Flo: { at: [0, 16], member: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { cash: 1300 }, Bo: { cash: 1000 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { cash: 1700 }, Bo: { cash: 1100 }, Cy: { cash: 1000 }, Flo: { cash: 1100 } } }
