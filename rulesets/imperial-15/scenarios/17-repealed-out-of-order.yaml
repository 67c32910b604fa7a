title: A proposal numbered below the repeal of this rule can still be ignored under it.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 17, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 } }
  - expect: { rules: { 17: null }, proposals: { 1: { status: ignored } } }
