title: A shorter run governs the submissions after its proposal, but not one before it.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 12, slots: { fall: 1 }, bribe: true } }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: reject } }
  - expect: { players: { Ann: { colour: RED, rejectedInARow: 1 }, Cy: { colour: FOOL } } }
