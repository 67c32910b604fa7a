title: No plan is sold to a marble that cannot pay for it.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { cash: 299 } } }
  - { as: Ann, do: insure, with: { plan: basic }, refused: 42 }
  - { as: Ann, do: insure, with: { plan: comprehensive, ticks: 2 }, refused: 42 }
  - { as: Ann, do: insure, with: { plan: incarceration }, refused: 42 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., insured: true }, refused: 42 }
  - expect:
      tick: 0
      proposals: { 1: null }
      players: { Ann: { at: [0, 0], cash: 299, basicCover: false, rankCover: null, jailCover: null } }
