title: A marble entering a shared hole shoves the one that has been there longest.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Tia: { at: [0, 20] }, Ann: { at: [0, -1] } } }
  - { as: Cy, do: join }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 0], cash: 1000 }, Bo: { at: [0, 1] }, Cy: { at: [0, 0] } } }
