title: Other players can neither revise a proposal nor call its vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., debate: true } }
  - { as: Bo, do: revise, with: { proposal: 301, kind: repeal, rule: 210 }, refused: 111 }
  - { as: Bo, do: call-vote, with: { proposal: 301 }, refused: 111 }
