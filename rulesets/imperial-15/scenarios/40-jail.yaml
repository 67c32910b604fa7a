title: A speeder who cannot pay from cash, or will not pay, goes to the Jailyard and keeps the money.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players:
        Ann: { at: [0, 10], buffed: true, coatings: [grease], cash: 399, bank: 5000 }
        Bo: { at: [1, 12], colour: ORANGE, police: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 3], cash: 299, bank: 5000 } } }
  - given: { players: { Ann: { at: [0, 10], cash: 1000 } } }
  - { as: Ann, do: answer-fines, with: { answer: refuse } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect: { tick: 2, players: { Ann: { at: [0, 3], cash: 900 } } }
