title: A held win that is still earned after a challenge is granted.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts: [{ clause: currency }, { clause: win-condition, condition: that player has at least 30 coins }],
      }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: set-by-hand, with: { correction: { row: Ann, field: coins, value: 21 }, under: 101 } }
  - { as: Bo, do: give-coins, with: { recipient: Ann, amount: 15 } }
  - { as: Bo, do: challenge, with: { booking: 1, why: My mistake. } }
  - wait: 100h
  - expect: { players: { Ann: { coins: 35 } }, winners: [Ann] }
