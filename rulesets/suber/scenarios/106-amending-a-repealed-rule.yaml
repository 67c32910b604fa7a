title: An amendment is void if its rule was repealed during the vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 201: null } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 210, text: Plot away. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 302: { status: void } }, rules: { 210: null, 302: null } }
