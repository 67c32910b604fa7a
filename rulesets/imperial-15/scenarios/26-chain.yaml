title: A shove passes down a line, moving each marble one hole, and stops at a gap.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { at: [0, 10] }, Bo: { at: [-1, 11] }, Cy: { at: [-2, 12] }, Tia: { at: [-4, 14] } } }
  - { as: Ann, do: move, with: { direction: YELLOW, distance: 1 } }
  - expect:
      tick: 1
      players: { Ann: { at: [-1, 11] }, Bo: { at: [-2, 12] }, Cy: { at: [-3, 13] }, Tia: { at: [-4, 14] } }
