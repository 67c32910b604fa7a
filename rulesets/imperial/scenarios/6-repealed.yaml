title: Without this rule a player may have any number of proposals waiting.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 6 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - expect: { proposals: { 1: { status: open }, 2: { status: open }, 3: { status: open } } }
