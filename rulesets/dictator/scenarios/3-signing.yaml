title: A signature decides nothing, and petitions are limited.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 3: { slots: { most: 1 } } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 3 }
  - { as: Bo, do: sign, with: { proposal: 1 }, refused: 3 }
  - { as: Cy, do: sign, with: { proposal: 1 } }
  - expect: { proposals: { 1: { status: open, signatures: [Cy] } } }
