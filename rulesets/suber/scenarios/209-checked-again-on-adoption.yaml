title: A new rule is void if the limit was reached during its vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 209: { slots: { limit: 14 } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - given: { rules: { 116: { mutable: true } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo, proposals: { 301: { status: void } }, rules: { 301: null } }
