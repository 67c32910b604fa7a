title: A player who has left does not stand in the way of a transmutation.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: forfeit }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 301: { mutable: true } } }
