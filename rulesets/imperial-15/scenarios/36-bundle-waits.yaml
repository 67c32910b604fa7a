title: A bundle waits as a whole, and counts once toward a run.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: bundle
      changes: [{ kind: enact, text: Hats are optional. }, { kind: repeal, rule: 27 }, { kind: enact, text: Bow low. }]
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 27: { slots: { wage: 100 } }, 43: null, 44: null }, players: { Ann: { acceptedInARow: 1 } } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { rules: { 27: null, 43: { text: Hats are optional. }, 44: { text: Bow low. } } }
