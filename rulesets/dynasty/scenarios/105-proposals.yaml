title: Anyone proposes at any time.
ruleset: dynasty
players: [Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: repeal, rule: 112 } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 112 }, refused: 105 }
  - expect: { proposals: { 1: { author: Bo, status: open }, 2: null } }
