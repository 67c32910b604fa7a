title: A lone player cannot invoke Judgment.
ruleset: suber
players: [Ann]
steps:
  - as: Ann
    do: invoke-judgment
    with: { question: "Is that legal?" }
    refused: 212
    because: nobody who could be Judge
