title: An immutable rule can be neither amended nor repealed.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 116 }, refused: 103 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 116, text: Anything goes. }, refused: 103 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 108, slots: { first: 1 } }, refused: 103 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 116 }, refused: 103 }
