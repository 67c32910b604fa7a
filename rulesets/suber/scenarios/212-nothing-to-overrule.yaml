title: A player who overrules too early is told that there is no ruling.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: overrule, refused: 212, because: There is no ruling to overrule. }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: overrule, refused: 212, because: The Judge has yet to rule. }
