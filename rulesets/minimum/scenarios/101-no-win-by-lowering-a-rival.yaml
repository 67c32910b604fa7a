title: A win waits while a manual change to a rival can be challenged.
ruleset: minimum
players: [Ann, Bo]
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
  - { as: Bo, do: set-by-hand, with: { correction: { row: Ann, field: coins, value: 0 }, under: 101 } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - expect: { winners: [] }
