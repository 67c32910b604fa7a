title: The hole (5, 0) paints an ORANGE marble RED, and (0, 5) paints a RED one ORANGE, and both lose their buffing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [4, 0], colour: ORANGE, buffed: true }, Bo: { at: [0, 4], buffed: true } } }
  - { as: Ann, do: move, with: { direction: RED, distance: 1 } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { colour: RED, buffed: false }, Bo: { colour: ORANGE, buffed: false } } }
