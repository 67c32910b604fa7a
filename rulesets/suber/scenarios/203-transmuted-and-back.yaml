title: Transmuting is not amending, so a rule made immutable and then mutable still relaxes.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { circuits: 1 }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 203 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 301 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 302: { slots: { threshold: majority } } } }
