title: Fulfilling a Directive earns a free buffing, which gives a speed of three.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, 10] } } }
  - { as: Tia, do: issue-directive, with: { topic: Headwear } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, fulfils: 1 } }
  - expect: { players: { Ann: { buffed: true, cash: 1000 } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 4 }, refused: 22 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 3 } }
  - expect: { players: { Ann: { at: [0, 13], cash: 900, buffed: true } } }
