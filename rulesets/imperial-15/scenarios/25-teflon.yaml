title: Teflon costs 5 GC and lets a rejected proposal move its author for nothing.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 3] } } }
  - { as: Ann, do: buy-coating, with: { coating: teflon } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., move: { direction: ORANGE, distance: 1 } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { tick: 1, players: { Ann: { at: [-3, 4], cash: 500, coatings: [teflon] } } }
