title: Dice thrown for a prose rule go in the history.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Bo, do: throw-dice, with: { dice: 2, under: 101, note: For the hat. } }
  - said: ["Bo throws 2 dice under rule 101: “For the hat.”", That makes]
  - { as: Bo, do: throw-dice, with: { dice: 21, under: 101 }, refused: true }
  - { as: Bo, do: throw-dice, with: { sides: 1, under: 101 }, refused: true }
  - { as: Bo, do: throw-dice, refused: true }
