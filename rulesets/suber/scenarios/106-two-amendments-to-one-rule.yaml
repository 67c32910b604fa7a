title: The second of two amendments to a rule is flagged as written against an older version.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 201: null } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 3 } } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 206, title: The price of failure } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - said: written against an older version
  - expect: { rules: { 301: null, 302: { title: The price of failure, slots: { points: 3 } } } }
