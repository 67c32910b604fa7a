title: A paradox found by the last possible Judge wins at once, whoever leads on points.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Bo: { score: 99 } } }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [Ann] }
