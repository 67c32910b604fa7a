title: A rule of the game cannot be amended or repealed until it is transmuted.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { thrown: true }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 213 }, refused: 102 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 213, slots: { tax: 0 } }, refused: 102 }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 213 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { rules: { 212: { mutable: false }, 213: { mutable: true } } }
