title: A turn has one proposal.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210 }, refused: 202 }
