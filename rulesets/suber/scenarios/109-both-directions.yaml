title: A game can be set to need every vote in either direction.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { unanimousTransmutation: both }
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 210 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { proposals: { 301: { status: defeated } }, rules: { 210: { mutable: true } } }
