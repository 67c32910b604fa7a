title: Amending the figures changes what a poem earns and how high Angst lets a player rise.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 16, slots: { laurels: 3, angst: 2, ceiling: RED } } }
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - as: Bo
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - { as: Tia, do: publish }
  - expect: { players: { Ann: { laurels: 3, colour: ORANGE }, Bo: { angst: 2, colour: RED } } }
