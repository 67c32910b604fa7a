title: An acceptance pays 1 GC only if the Emperor chooses, and not from the Emperor's purse.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { players: { Tia: { cash: 1000 }, Ann: { cash: 1100 }, Bo: { cash: 1000 } } }
