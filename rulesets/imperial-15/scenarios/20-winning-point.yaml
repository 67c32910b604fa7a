title: A Point of Order granted its benefits can win the game.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO, acceptedInARow: 2 } } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: answer-point, with: { point: 1, answer: It is., benefits: true } }
  - expect: { winners: [Ann], players: { Ann: { cash: 1000 } } }
