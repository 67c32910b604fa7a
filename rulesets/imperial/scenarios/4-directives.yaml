title: A Directive can be fulfilled again and again until the Emperor withdraws it.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: issue-directive, with: { topic: Manners }, refused: 4 }
  - { as: Tia, do: issue-directive, with: { topic: Manners } }
  - said: Manners
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, fulfils: 1 } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept, fulfils: 1 } }
  - { as: Ann, do: withdraw-directive, with: { directive: 1 }, refused: 4 }
  - { as: Tia, do: withdraw-directive, with: { directive: 1 } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept, fulfils: 1 }, refused: 4 }
  - expect: { proposals: { 2: { status: accepted }, 3: { status: open } } }
