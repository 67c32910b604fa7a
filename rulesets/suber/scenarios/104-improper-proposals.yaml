title: A proposal that makes no sense goes to no vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal }, refused: 104 }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 999 }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, rule: 210, text: Hats are optional. }, refused: 104 }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 206, slots: { points: 1 } }, refused: 104 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { hats: 1 } }, refused: true }
  - expect: { proposals: { 301: null } }
