title: An accepted proposal enacts, amends or repeals at once, and a rejected one changes nothing.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { proposals: { 1: { status: rejected } }, rules: { 11: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { proposals: { 2: { status: accepted } }, rules: { 11: { text: Tea is at four. } } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 11, text: Tea is at five. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept } }
  - expect: { rules: { 11: { text: Tea is at five. }, 12: null } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 11 } }
  - { as: Tia, do: decide, with: { proposal: 4, verdict: accept } }
  - expect: { rules: { 11: null } }
