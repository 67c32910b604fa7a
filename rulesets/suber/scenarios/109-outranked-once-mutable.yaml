title: Once this rule is mutable and renumbered, rule 203 prevails over it.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 109 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - expect: { proposals: { 302: { status: adopted } }, rules: { 302: { mutable: true } } }
