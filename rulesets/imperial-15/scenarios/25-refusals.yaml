title: A coating is refused away from the SAS, or to a marble that cannot pay.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [-3, 2] }, Bo: { at: [-3, 3] } } }
  - { as: Ann, do: buy-coating, with: { coating: grease }, refused: 25 }
  - { as: Bo, do: buy-coating, with: { coating: uranium }, refused: 25 }
  - expect:
      tick: 0
      players: { Ann: { at: [-3, 2], cash: 1000, coatings: [] }, Bo: { at: [-3, 3], cash: 1000, coatings: [] } }
