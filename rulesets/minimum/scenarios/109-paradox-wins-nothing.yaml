title: A paradox wins nothing here.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [], judgments: { 1: { status: final } } }
