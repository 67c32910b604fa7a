title: Indigo paint takes on a BLUE marble only once its Angst is removed.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: BLUE, angst: 1, at: [4, -4] } } }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { colour: BLUE, at: [5, -5] } } }
  - given: { players: { Ann: { at: [3, -3] } } }
  - { as: Ann, do: remove-angst }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - { as: Ann, do: move, with: { direction: INDIGO, distance: 1 } }
  - expect: { players: { Ann: { colour: INDIGO, angst: 0, cash: 200 } } }
