title: Incarceration cover costs 4 GC and keeps its holder out of the Jailyard for 25 ticks.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Ann: { at: [0, 10], buffed: true, coatings: [grease], cash: 600 }
        Bo: { at: [1, 12], colour: ORANGE, police: true }
  - { as: Ann, do: insure, with: { plan: incarceration } }
  - given: { tick: 24 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { tick: 25, players: { Ann: { at: [0, 15], cash: 100 } } }
  - { as: Ann, do: move, with: { direction: BLUE, distance: 5 } }
  - expect: { players: { Ann: { at: [0, 3], cash: 0 } } }
