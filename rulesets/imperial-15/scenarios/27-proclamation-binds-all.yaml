title: A proclaimed wage is paid on a proposal that was already waiting.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 27, slots: { wage: 500 }, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 27, slots: { wage: 250 } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, reward: true } }
  - expect: { players: { Ann: { cash: 1250 } } }
