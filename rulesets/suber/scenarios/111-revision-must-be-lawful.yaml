title: A revision is held to the same rules as a proposal.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210, debate: true } }
  - { as: Ann, do: revise, with: { proposal: 301, kind: repeal, rule: 116 }, refused: 103 }
