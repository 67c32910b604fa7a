title: A change that is waiting for a tick takes effect when ticks are abolished.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 43: null } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 19 } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
