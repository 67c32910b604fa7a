title: No Fault cover costs 3 GC, and a rejected poem then brings neither Angst nor a fall.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: YELLOW, rejectedInARow: 2 } } }
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / on your head / like a cat / in a bed, poem: true, insured: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { players: { Ann: { colour: YELLOW, cash: 700, angst: 0, rejectedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { players: { Ann: { colour: ORANGE } } }
