title: Overruled Judges give way backwards round the table, and the last cannot be overruled.
ruleset: suber
players: [Ann, Bo, Cy, Di]
steps:
  - given: { turn: Bo }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Bo, do: overrule }
  - { as: Cy, do: overrule }
  - { as: Di, do: overrule }
  - expect: { judge: Di }
  - { as: Di, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - { as: Cy, do: overrule }
  - expect: { judge: Cy }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Bo, do: overrule, refused: 212, because: is final }
  - expect: { judge: Cy }
