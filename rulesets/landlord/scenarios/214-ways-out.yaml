title: A prisoner leaves by a double, a pardon, or the fine after three failures.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { players: { Ann: { at: [7, 4] } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { jailed: true, at: [1, 7], cash: 600 } } }
  - { as: Ann, do: leave-jail, refused: 214 }
  - given: { thrown: false }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - given: { thrown: false }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - given: { thrown: false }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { jailed: false, at: [4, 7], cash: 550 } } }
  - { as: Ann, do: finish-turn }
  - given: { players: { Bo: { jailed: true, at: [1, 7] } } }
  - { as: Bo, do: enter-roll, with: { first: 3, second: 3 } }
  - expect: { players: { Bo: { jailed: false, at: [7, 7], cash: 600 } } }
  - { as: Bo, do: finish-turn }
  - given: { players: { Ann: { jailed: true, pardons: 1 } } }
  - { as: Ann, do: leave-jail }
  - expect: { players: { Ann: { jailed: false, pardons: 0, cash: 550 } } }
