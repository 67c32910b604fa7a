title: Transport is refused away from the Palace, without the fare, to the Palace itself, or onto Rubber.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { at: [0, -3], cash: 499 }, Bo: { at: [-3, 0], coatings: [rubber] } } }
  - { as: Bo, do: transport, with: { building: SAS }, refused: 32 }
  - { as: Ann, do: transport, with: { building: SAS }, refused: 32 }
  - given: { players: { Ann: { cash: 500 } } }
  - { as: Ann, do: transport, with: { building: Imperial Palace }, refused: 32 }
  - { as: Ann, do: transport, with: { building: Bank }, refused: true }
  - expect: { tick: 0, players: { Ann: { at: [0, -3], cash: 500 }, Bo: { at: [-3, 0], cash: 1000 } } }
