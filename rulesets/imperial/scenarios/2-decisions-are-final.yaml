title: A decided proposal cannot be decided again or taken to a Judge.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept }, refused: true }
  - { as: Ann, do: invoke-judgment, with: { question: "Was that fair?" }, refused: true }
  - expect: { proposals: { 1: { status: rejected } }, rules: { 11: null } }
