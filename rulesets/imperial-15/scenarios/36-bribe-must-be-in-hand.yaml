title: A player who cannot afford a bribe cannot offer one.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { cash: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., bribe: true }, refused: 36 }
  - expect: { proposals: { 1: null }, players: { Ann: { cash: 99 } } }
