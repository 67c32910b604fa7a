title: It takes every player but the Judge to overrule.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Cy, do: overrule, refused: 212 }
  - { as: Ann, do: overrule }
  - { as: Ann, do: overrule, refused: 212 }
  - expect: { judge: Cy }
  - { as: Bo, do: overrule }
  - expect: { judge: Bo, judgments: { 1: { status: open } } }
