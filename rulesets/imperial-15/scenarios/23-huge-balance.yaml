title: A balance past 2^53 is exact to the Schilling.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { tick: 4, players: { Ann: { bank: "9007199254740993" } } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Ann: { bank: "13510798882111489" } } }
  - { as: Ann, do: withdraw, with: { amount: 2 } }
  - expect: { players: { Ann: { bank: "13510798882111487", cash: 1002 } } }
  - { as: Ann, do: withdraw, with: { amount: "13510798882111487" } }
  - expect: { players: { Ann: { bank: 0, cash: "13510798882112489" } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { players: { Ann: { cash: "13510798882112389" } } }
