title: A seat emptied during a Judgment does not change who is next in line.
ruleset: minimum
players: [Ann, Bo, Cy, Di, Ed]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ed, do: judge, with: { verdict: illegal, ruling: So I find. } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - { as: Cy, do: overrule }
  - { as: Di, do: overrule }
  - { as: Ed, do: forfeit }
  - { as: Bo, do: forfeit }
  - expect: { judge: Cy }
