title: When the end comes, those with the most share the win.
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
            { clause: final-score, condition: the count of proposals made is at least 2, measure: coins },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: give-coins, with: { recipient: Ann, amount: 5 } }
  - { as: Cy, do: give-coins, with: { recipient: Bo, amount: 5 } }
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { winners: [Ann, Bo] }
