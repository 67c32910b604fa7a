title: The last mutable rule can be amended, but neither repealed nor transmuted.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 201: null, 202: null, 203: null, 204: null, 205: null, 206: null } }
  - given: { rules: { 207: null, 208: null, 209: null, 211: null, 212: null, 213: null } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 }, refused: 114 }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 210 }, refused: 114 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 210, text: Plot away. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 301: { text: Plot away. } } }
