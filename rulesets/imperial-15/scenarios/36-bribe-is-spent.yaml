title: A change waits as usual if its author no longer has the bribe.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., bribe: true } }
  - { as: Ann, do: deposit, with: { amount: 950 } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 43: null }, players: { Tia: { cash: 1000 }, Ann: { cash: 50, bank: 950 } } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
