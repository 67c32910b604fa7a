title: Without this rule an acceptance cannot be rewarded.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 27 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true }, refused: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { players: { Ann: { cash: 1000, acceptedInARow: 1 } } }
