title: A Judge can end a debate that the author drags out.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210, debate: true } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: call-vote, with: { proposal: 301 } }
  - expect: { proposals: { 301: { status: open } } }
