title: Without this rule there are no grounds for ignoring, even a proposal that was already waiting.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 17 } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 17 }, refused: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore }, refused: 4 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { proposals: { 1: { status: rejected } } }
