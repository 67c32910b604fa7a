title: A rule declared void comes back, and works, if the Judge is overruled.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: judge, with: { verdict: illegal, ruling: So I find., voidRule: 206 } }
  - { as: Ann, do: overrule }
  - { as: Bo, do: overrule }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { rules: { 206: { mutable: true } }, players: { Ann: { score: -10 } } }
