title: A waiting amendment comes to nothing if its rule is repealed first, and stays accepted.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 27, slots: { wage: 500 } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 27 } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect:
      { tick: 2, rules: { 27: null }, proposals: { 1: { status: accepted } }, players: { Ann: { acceptedInARow: 1 } } }
