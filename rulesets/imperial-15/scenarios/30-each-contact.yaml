title: The mover alone earns 1 GC for every contact, down the chain and on every step.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { at: [0, 10], buffed: true }, Bo: { at: [0, 11] }, Cy: { at: [0, 13] } } }
  # One contact on the first step, and two on each of the others.
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect:
      players: { Ann: { at: [0, 13], cash: 1400 }, Bo: { at: [0, 14], cash: 1000 }, Cy: { at: [0, 15], cash: 1000 } }
