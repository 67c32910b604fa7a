title: Comprehensive cover stops paint lowering a marble but not raising one, and Basic cover does not stop it.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 4], colour: YELLOW, buffed: true }, Bo: { at: [4, 0], colour: ORANGE } } }
  - { as: Ann, do: insure, with: { plan: comprehensive, ticks: 3 } }
  - { as: Bo, do: insure, with: { plan: basic } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - { as: Bo, do: move, with: { direction: RED, distance: 1 } }
  - expect: { players: { Ann: { at: [0, 5], colour: YELLOW, buffed: true }, Bo: { colour: RED, basicCover: true } } }
  - given: { players: { Ann: { at: [-4, 0] } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { colour: GREEN, buffed: false } } }
