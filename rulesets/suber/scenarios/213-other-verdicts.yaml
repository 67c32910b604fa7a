title: No other verdict wins the game.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - expect: { winners: [] }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [Ann] }
