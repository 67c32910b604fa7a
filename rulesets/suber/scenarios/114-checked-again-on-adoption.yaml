title: A repeal is void if its rule has become the last mutable one during the vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 } }
  - given: { rules: { 201: null, 202: null, 203: null, 204: null, 205: null, 206: null } }
  - given: { rules: { 207: null, 208: null, 209: null, 211: null, 212: null, 213: null } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - said: no mutable rule. (rule 114)
  - expect: { proposals: { 301: { status: void } }, rules: { 210: { mutable: true } } }
