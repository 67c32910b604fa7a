title: A third undecided proposal replaces its author's oldest, and nobody else's.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - expect: { proposals: { 2: { status: open } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - expect: { proposals: { 1: { status: open }, 2: { status: replaced }, 3: { status: open }, 4: { status: open } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept }, refused: true }
