title: A player wins on meeting the condition, only once, and those who meet it together share the win.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts:
          [
            { clause: currency },
            { clause: win-condition, condition: that player has at least 30 coins or that player has exactly 7 coins },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: give-coins, with: { recipient: Ann, amount: 9 } }
  - expect: { winners: [] }
  - { as: Cy, do: give-coins, with: { recipient: Ann, amount: 1 } }
  - expect: { winners: [Ann] }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - { as: Cy, do: play-on }
  - { as: Ann, do: give-coins, with: { recipient: Bo, amount: 7 } }
  - { as: Bo, do: give-coins, with: { recipient: Ann, amount: 7 } }
  - expect: { winners: [] }
  - given: { players: { Bo: { coins: 18 } } }
  - { as: Bo, do: give-coins, with: { recipient: Cy, amount: 11 } }
  - expect: { winners: [Bo, Cy] }
