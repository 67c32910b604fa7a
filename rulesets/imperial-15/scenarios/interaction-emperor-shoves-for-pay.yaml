title: The Emperor moves free and is paid for each contact, so shoving a marble along earns without limit.
ruleset: imperial-15
players: [Tia, Ann]
steps:
  - given: { players: { Tia: { at: [0, 11] }, Ann: { at: [-1, 11] } } }
  - { as: Tia, do: move, with: { direction: GREEN, distance: 1 } }
  - { as: Tia, do: move, with: { direction: GREEN, distance: 1 } }
  - { as: Tia, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Tia: { cash: 1300 }, Ann: { at: [-4, 11] } } }
