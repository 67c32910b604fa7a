title: If it is immutable when the second circuit ends, the rule cannot rewrite itself.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { circuits: 1, turn: Bo }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 203 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - said: Transmute it first. (rule 103)
  - expect: { rules: { 301: { mutable: false, slots: { threshold: unanimous } } } }
