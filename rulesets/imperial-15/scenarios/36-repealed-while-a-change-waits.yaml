title: A change that is waiting when this rule is repealed is not lost.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 36 } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
