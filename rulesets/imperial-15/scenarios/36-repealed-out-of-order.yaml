title: A bribe is still taken on a proposal numbered below the repeal of this rule.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., bribe: true } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 36, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect:
      { rules: { 36: null, 43: { text: Hats are optional. } }, players: { Tia: { cash: 1200 }, Ann: { cash: 900 } } }
