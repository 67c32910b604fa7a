title: Grounds repealed by a proposal still reach the submissions before it.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: enact, text: Any proposal may be ignored. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 11 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: ignore, under: 11 }, refused: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 11 } }
  - expect: { proposals: { 1: { status: ignored }, 3: { status: open } }, rules: { 11: null } }
