title: Making a rule mutable takes every vote, even when a majority adopts other changes.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { proposals: { 301: { status: defeated } }, players: { Cy: { score: 0 } } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 116: null, 302: { mutable: true } } }
