title: A win waits while a manual change to the player who paid for it can be challenged.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts: [{ clause: currency }, { clause: win-condition, condition: that player has at least 100 coins }],
      }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: set-by-hand, with: { correction: { row: Bo, field: coins, value: 99 }, under: 101 } }
  - { as: Bo, do: give-coins, with: { recipient: Ann, amount: 80 } }
  - expect: { winners: [] }
