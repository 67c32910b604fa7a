title: A move that is too fast or cannot be paid for is refused and costs nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Bo: { cash: 99, bank: 5000 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 2 }, refused: 22 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 2 } }, refused: 22 }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 }, refused: 22 }
  - expect:
      tick: 0
      proposals: { 1: null }
      players: { Ann: { at: [0, 0], cash: 1000 }, Bo: { at: [0, 0], cash: 99, bank: 5000 } }
