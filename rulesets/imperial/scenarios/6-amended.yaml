title: With the queue amended to one, a second proposal replaces the first.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 6, slots: { queue: 1 } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { proposals: { 2: { status: replaced }, 3: { status: open } } }
