title: Undoing a corrected score keeps the points won or lost since.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - as: Cy
    do: judge
    with: { verdict: illegal, ruling: So I find., corrections: [{ table: players, row: Ann, field: score, value: 30 }] }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - expect: { players: { Ann: { score: -10 } } }
