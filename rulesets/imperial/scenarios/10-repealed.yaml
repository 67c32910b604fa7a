title: Without this rule nobody can be crowned, and play goes on.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 10 } }
  - { as: Tia, do: proclaim, with: { kind: enact, text: The owner of the finest hat wins. } }
  - { as: Tia, do: crown, with: { winners: [Ann], under: 11 }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { winners: [], proposals: { 1: { status: accepted } } }
