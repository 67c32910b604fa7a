title: A ruling can order corrections, which overruling undoes.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - as: Cy
    do: judge
    with: { verdict: illegal, ruling: So I find., corrections: [{ table: players, row: Bo, field: score, value: 30 }] }
  - expect: { players: { Bo: { score: 30 } } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - expect: { players: { Bo: { score: 0 } } }
