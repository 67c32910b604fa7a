title: Without this rule a proposal keeps its author's wording.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 5 } }
  - { as: Tia, do: reword, with: { proposal: 1, text: Hats may be worn. }, refused: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 11: { text: Hats are optional. } } }
