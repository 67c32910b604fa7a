title: A proposal decided while a change waits is dealt with under the old rule.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 27, slots: { wage: 500 } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept, reward: true } }
  - expect: { players: { Bo: { cash: 1100 } } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept, reward: true } }
  - expect: { players: { Bo: { cash: 1600 } } }
