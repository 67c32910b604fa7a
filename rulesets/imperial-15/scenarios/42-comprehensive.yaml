title: Comprehensive cover costs 2 GC a tick, lasts just that long, and spares Basic cover.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: YELLOW, rejectedInARow: 2, basicCover: true } } }
  - { as: Ann, do: insure, with: { plan: comprehensive, ticks: 2 } }
  - { as: Bo, do: move, with: { direction: RED, distance: 1 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { tick: 2, players: { Ann: { colour: YELLOW, cash: 600, basicCover: true } } }
  - given: { players: { Ann: { rejectedInARow: 2, basicCover: false } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { players: { Ann: { colour: ORANGE } } }
