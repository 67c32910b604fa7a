title: A Point of Order counts toward a run and can be rewarded only if the Emperor grants it benefits.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { acceptedInARow: 2 } } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: answer-point, with: { point: 1, answer: It is. } }
  - expect: { players: { Ann: { colour: RED, acceptedInARow: 2, cash: 1000 } } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Ann, do: answer-point, with: { point: 2, answer: It is., benefits: true }, refused: 7 }
  - { as: Tia, do: answer-point, with: { point: 2, answer: It is., benefits: true, reward: true } }
  - expect: { tick: 2, players: { Ann: { colour: ORANGE, acceptedInARow: 0, cash: 1100 } } }
