title: Each player can roll once in each wait, and gains what the die shows.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      { kind: enact, parts: [{ clause: currency, start: 0 }, { clause: dice, sides: 1, prize: coins, wait: 8 hours }] }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: roll-for-coins }
  - { as: Bo, do: roll-for-coins }
  - { as: Ann, do: leave }
  - { as: Ann, do: join }
  - wait: 479m
  - { as: Ann, do: roll-for-coins, refused: 201 }
  - wait: 1m
  - { as: Ann, do: roll-for-coins }
  - expect: { players: { Ann: { coins: 2 }, Bo: { coins: 1 } } }
