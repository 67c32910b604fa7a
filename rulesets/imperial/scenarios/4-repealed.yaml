title: Without this rule there are no Proclamations or Directives, but the Emperor still decides.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 4 } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 5 }, refused: true }
  - { as: Tia, do: issue-directive, with: { topic: Manners }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: decide, with: { proposal: 1, verdict: accept }, refused: 2 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 4: null, 11: { text: Hats are optional. } } }
