title: Without this rule a change reaches earlier submissions too.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 8 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Any proposal may be ignored. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 11 } }
  - expect: { proposals: { 1: { status: ignored } } }
