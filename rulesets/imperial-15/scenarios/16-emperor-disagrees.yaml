title: What the Emperor finds to be no poem earns nothing and can be ignored.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - as: Bo
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, noPoem: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject, noPoem: true } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: ignore, under: 17, noPoem: true } }
  - expect: { proposals: { 3: { status: ignored } }, players: { Ann: { laurels: 0, angst: 0 } } }
