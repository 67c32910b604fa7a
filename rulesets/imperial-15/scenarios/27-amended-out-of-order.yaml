title: A new wage is paid on its own proposal and later ones, and the old wage on an earlier one.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 27, slots: { wage: 500 }, bribe: true } }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept, reward: true } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept, reward: true } }
  # Bo paid a bribe of 1 GC.
  - expect: { players: { Ann: { cash: 1100 }, Bo: { cash: 1400 }, Cy: { cash: 1500 } } }
