title: The player before the mover judges first, then those after, skipping the mover.
ruleset: minimum
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Di }
  - { as: Di, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - expect: { judge: Di }
  - { as: Cy, do: overrule }
  - expect: { judge: Bo }
  - { as: Bo, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Cy, do: overrule }
  - { as: Di, do: overrule }
  - expect: { judge: Cy }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: overrule, refused: 109 }
