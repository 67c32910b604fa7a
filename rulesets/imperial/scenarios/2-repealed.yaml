title: Without this rule nothing is kept by hand, but proposals are still decided.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 2 } }
  - { as: Tia, do: start-tracker, with: { name: Hats, under: 4 }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { emperor: Tia, rules: { 2: null, 11: { text: Hats are optional. } } }
