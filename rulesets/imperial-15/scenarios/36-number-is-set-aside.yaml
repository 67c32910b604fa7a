title: A waiting rule keeps its number when a Proclamation overtakes it.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: proclaim, with: { kind: enact, text: Boots are black. } }
  - expect: { rules: { 43: null, 44: { text: Boots are black. } } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
