title: Houses need a whole set, go up evenly, and raise the rent.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { spaces: { Tar Lane: { owner: Ann } } }
  - { as: Ann, do: build, with: { space: Tar Lane }, refused: 210, because: every red }
  - given: { spaces: { Eel Alley: { owner: Ann } } }
  - { as: Ann, do: build, with: { space: Tar Lane } }
  - { as: Ann, do: build, with: { space: Tar Lane }, refused: 210, because: Eel Alley first }
  - expect: { players: { Ann: { cash: 570 } } }
  - given: { turn: Bo }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Ann: { cash: 642 }, Bo: { cash: 528 } } }
