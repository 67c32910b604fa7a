title: A Judge can declare a mutable rule wholly void, but not an immutable one.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find., voidRule: 116 }, refused: 103 }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find., voidRule: 206 } }
  - expect: { rules: { 206: null } }
