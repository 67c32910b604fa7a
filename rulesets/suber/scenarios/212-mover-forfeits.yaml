title: When the mover forfeits, the Judge still sits and the next turn needs consent.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: forfeit }
  - expect: { turn: Bo, judge: Cy }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
  - { as: Cy, do: consent }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
