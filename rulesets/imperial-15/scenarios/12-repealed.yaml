title: Without this rule neither a run nor an update wins, and play goes on.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO, acceptedInARow: 2 } } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 12 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: publish }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { winners: [], tick: 1, proposals: { 1: { status: accepted } }, players: { Ann: { acceptedInARow: null } } }
