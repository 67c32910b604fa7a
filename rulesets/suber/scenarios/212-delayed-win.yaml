title: A win that was waiting on a Judge's orders comes as soon as they are overruled.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find., voidRule: 210 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - expect: { winners: [Ann] }
