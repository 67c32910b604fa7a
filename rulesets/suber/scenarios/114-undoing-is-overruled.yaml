title: A change that the Judge voided stands again if the Judge is overruled.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 3 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: judge, with: { verdict: illegal, ruling: So I find., voidProposal: 301 } }
  - expect: { rules: { 206: { slots: { points: 10 } }, 301: null } }
  - { as: Bo, do: overrule }
  - { as: Cy, do: overrule }
  - expect:
      proposals: { 301: { status: adopted } }
      rules: { 206: null, 301: { slots: { points: 3 } } }
