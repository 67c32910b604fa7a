title: A bribe goes to the Emperor only on acceptance, and puts the change into effect at once.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional., bribe: true } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four., bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { players: { Tia: { cash: 1000 }, Ann: { cash: 1000 }, Bo: { cash: 1000 } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 43: { text: Hats are optional. } }, players: { Tia: { cash: 1100 }, Ann: { cash: 900 } } }
