title: Basic cover costs 5 GC and stops one fall for three rejections.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: YELLOW, rejectedInARow: 2 } } }
  - { as: Ann, do: insure, with: { plan: basic } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { players: { Ann: { colour: YELLOW, cash: 500, basicCover: false, rejectedInARow: 0 } } }
  - given: { players: { Ann: { rejectedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { players: { Ann: { colour: ORANGE } } }
