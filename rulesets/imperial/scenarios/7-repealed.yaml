title: Without this rule no point can be raised, and the numbering carries on.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Bo, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 7 } }
  - { as: Bo, do: raise-point, with: { text: "Is a hood a hat?" }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { proposals: { 1: null, 2: { status: accepted } } }
