title: A correction wins nobody the game until it can no longer be overruled.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - as: Cy
    do: judge
    with: { verdict: legal, ruling: So I find., corrections: [{ table: players, row: Cy, field: score, value: 100 }] }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: consent }
  - { as: Cy, do: consent }
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { winners: [Cy] }
