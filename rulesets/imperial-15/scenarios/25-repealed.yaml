title: Without 25 no coating is sold or acts, and marbles still move and shove.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given:
      players: { Ann: { at: [-3, 3], buffed: true, coatings: [grease] }, Bo: { at: [-3, 4], coatings: [rubber] } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 25 } }
  - { as: Ann, do: buy-coating, with: { coating: grease }, refused: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 2 }, refused: 22 }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      tick: 1
      buildings: { SAS: { at: [-3, 3] } }
      players: { Ann: { at: [-3, 4], cash: 1000 }, Bo: { at: [-3, 5] } }
