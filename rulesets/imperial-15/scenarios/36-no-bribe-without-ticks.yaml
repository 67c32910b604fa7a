title: Without rule 19 nothing waits, so a bribe already offered is not taken.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., bribe: true } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 19 } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 43: { text: Hats are optional. } }, players: { Tia: { cash: 1000 }, Ann: { cash: 1000 } } }
