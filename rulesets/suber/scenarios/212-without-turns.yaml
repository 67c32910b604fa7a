title: In a game without turns, the Judge is the player before whoever asks.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 201: null } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Ann }
  - { as: Ann, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: consent }
  - { as: Bo, do: consent }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { judge: null }
