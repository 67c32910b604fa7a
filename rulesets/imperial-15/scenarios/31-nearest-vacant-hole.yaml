title: With the origin taken, a concussed marble wakes in the one free hole beside it.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      obstacles:
        - { kind: pillar, at: [1, 0] }
        - { kind: pillar, at: [0, 1] }
        - { kind: pillar, at: [-1, 1] }
        - { kind: pillar, at: [0, -1] }
      players: { Ann: { at: [4, 10] }, Bo: { at: [5, 10] }, Cy: { at: [1, -1] } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Bo: { at: [-1, 0] }, Tia: { at: [0, 0] }, Cy: { at: [1, -1] } } }
