title: The Press turns away the absent, the poor, those with money in the Bank and those with no Laurel.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { angst: 1, laurels: 1 }, Bo: { at: [3, -3], angst: 1, cash: 0 } } }
  - { as: Ann, do: remove-angst, refused: 39 }
  - { as: Bo, do: remove-angst, refused: 39 }
  - { as: Bo, do: sell-laurel, refused: 39 }
  - { as: Ann, do: deposit, with: { amount: 1000 } }
  - { as: Ann, do: sell-laurel, refused: 39 }
  - expect:
      tick: 0
      players:
        Ann: { at: [0, 0], angst: 1, laurels: 1, cash: 0, bank: 1000 }
        Bo: { at: [3, -3], angst: 1, cash: 0 }
