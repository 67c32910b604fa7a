title: The Emperor can ignore a proposal only under another rule that gives grounds.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore }, refused: 4 }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 4 }, refused: 4 }
  # Rule 6 mentions ignoring, but sets no condition for it.
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 6 }, refused: 4 }
  - { as: Tia, do: proclaim, with: { kind: enact, text: Boots are black. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 11 }, refused: 4 }
  - expect: { proposals: { 1: { status: open } } }
  - { as: Tia, do: proclaim, with: { kind: enact, text: A proposal about hats may be ignored. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: ignore, under: 12 } }
  - expect: { proposals: { 1: { status: ignored } }, rules: { 13: null } }
