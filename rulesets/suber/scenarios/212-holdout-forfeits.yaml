title: When the one player who has not voted to overrule forfeits, the Judge is overruled.
ruleset: suber
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Di, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Cy, do: overrule }
  - { as: Bo, do: forfeit }
  - expect: { judge: Cy, judgments: { 1: { status: open } } }
