title: A threshold that makes no sense is refused.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: 3/2 } }, refused: 203 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: 1/0 } }, refused: true }
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: most } }, refused: true }
