title: A marble going GREENward into a Pillar comes out REDward.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: pillar, at: [0, 10] }], players: { Ann: { at: [1, 10] }, Bo: { at: [2, 10] } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [1, 10], cash: 900 }, Bo: { at: [2, 10] } } }
