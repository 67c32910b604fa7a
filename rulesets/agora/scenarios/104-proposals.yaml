title: Anyone proposes at any time, and voting opens at once.
ruleset: agora
players: [Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 117 } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 117 }, refused: 104 }
  - expect: { proposals: { 1: { author: Bo, status: open, adoptionIndex: 1 }, 2: { status: open }, 3: null } }
