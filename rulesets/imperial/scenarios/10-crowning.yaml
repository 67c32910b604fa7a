title: The Emperor names the winner under a prose rule, and play stops.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: enact, text: The owner of the finest hat wins. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: crown, with: { winners: [Ann], under: 11 }, refused: 10 }
  - expect: { winners: [] }
  - { as: Tia, do: crown, with: { winners: [Ann], under: 11 } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 11 }, refused: 10 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept }, refused: 10 }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 10 }, refused: 10 }
  - expect: { winners: [Ann], proposals: { 1: { status: open } } }
