title: A proposal that favours a player by name can be ignored under this rule, and never takes effect.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Only Ann may wear a hat., bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 16 }, refused: 4 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 12 }, refused: 4 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { proposals: { 1: { status: ignored } }, rules: { 43: null }, players: { Ann: { cash: 1000 } } }
