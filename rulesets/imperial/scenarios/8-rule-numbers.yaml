title: New rules are numbered in order of acceptance, and no number is used twice.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { rules: { 11: { text: Tea is at four. } } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 11 } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 11: null, 12: { text: Hats are optional. } } }
