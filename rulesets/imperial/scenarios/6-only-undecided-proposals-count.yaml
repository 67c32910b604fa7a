title: Decided proposals, refused ones and Points of Order take no place in the queue.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 99 }, refused: true }
  - expect: { proposals: { 1: { status: open }, 2: { status: rejected }, 4: { status: open }, 5: null } }
