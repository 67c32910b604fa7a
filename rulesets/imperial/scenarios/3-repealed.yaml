title: Without this rule nothing is published, but players still propose.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 3 } }
  - { as: Tia, do: publish, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 3: null, 11: { text: Hats are optional. } } }
