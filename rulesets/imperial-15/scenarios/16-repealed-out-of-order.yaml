title: A poem numbered below the repeal of this rule still cannot be ignored.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 16, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { rules: { 16: null } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 }, refused: 16 }
