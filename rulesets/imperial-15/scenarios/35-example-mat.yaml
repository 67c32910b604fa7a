title: A Mat throws a GREENward marble two holes GREENward, over one marble, and the one it lands on moves a single hole.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      obstacles: [{ kind: mat, at: [0, 10] }]
      players: { Ann: { at: [1, 10] }, Bo: { at: [-1, 10] }, Cy: { at: [-2, 10] } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { at: [-2, 10], cash: 1000 }, Bo: { at: [-1, 10] }, Cy: { at: [-3, 10] } } }
