title: A poem cannot be ignored even under rule 17, and trying takes no tick.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 }, refused: 16 }
  - expect: { tick: 0, proposals: { 1: { status: open } } }
