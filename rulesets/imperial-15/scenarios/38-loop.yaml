title: A marble caught between two Slingshots is blown to a vacant hole, gains 12 GC and takes no more steps.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  # With a reach of 0, the origin is the only place to land.
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 38, slots: { reach: 0 } } }
  - given:
      obstacles: [{ kind: slingshot, at: [0, 11], facing: ORANGE }, { kind: slingshot, at: [0, 12], facing: BLUE }]
      players: { Tia: { at: [0, 20] }, Ann: { at: [0, 10], buffed: true }, Bo: { at: [0, 21] } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 0], cash: 2100 }, Bo: { cash: 1000 } } }
