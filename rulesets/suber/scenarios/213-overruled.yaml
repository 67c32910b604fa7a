title: A paradox that is overruled wins nothing, unless the next Judge finds one too.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - { as: Ann, do: consent }
  - expect: { judge: Bo, winners: [] }
  - { as: Bo, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [Ann] }
