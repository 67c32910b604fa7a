title: Without this rule a waiting poem can be ignored, and old Angst holds nobody back.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: BLUE, angst: 1 } } }
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 16 } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 } }
  - { as: Tia, do: publish }
  - expect: { proposals: { 1: { status: ignored } }, players: { Ann: { colour: INDIGO } } }
