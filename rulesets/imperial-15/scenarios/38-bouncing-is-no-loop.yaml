title: Bouncing off the same Pillar on three steps running is no loop.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: pillar, at: [0, 11] }], players: { Ann: { at: [0, 10], buffed: true } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 10], cash: 900 } } }
