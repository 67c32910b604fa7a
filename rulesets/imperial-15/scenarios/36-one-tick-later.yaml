title: A change accepted in one tick takes effect as the next ends, but its author's rank does not wait.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - wait: 30d
  - expect: { tick: 1, rules: { 43: null }, players: { Ann: { colour: ORANGE } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { tick: 2, rules: { 43: { text: Hats are optional. }, 44: null } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 3, rules: { 44: { text: Tea is at four. } } }
