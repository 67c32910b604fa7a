title: Without 31 marbles roll and are shoved across the line where the Wall stood.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [4, 10], buffed: true }, Bo: { at: [5, 10], coatings: [teflon] } } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 31 } }
  - { as: Ann, do: move, with: { direction: RED, distance: 3 } }
  - expect: { players: { Ann: { at: [7, 10], cash: 1200 }, Bo: { at: [8, 10], coatings: [teflon] } } }
