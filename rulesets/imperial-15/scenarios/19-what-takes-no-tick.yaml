title: Proclaiming, rewording, publishing, banking, a refused move and the passing days take no tick.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: proclaim, with: { kind: enact, text: Boots are black. } }
  - { as: Tia, do: issue-directive, with: { topic: Manners } }
  - { as: Tia, do: reword, with: { proposal: 1, title: Hats } }
  - { as: Tia, do: publish }
  - { as: Ann, do: deposit, with: { amount: 100 } }
  - { as: Ann, do: move, with: { direction: RED, distance: 2 }, refused: 22 }
  - { as: Ann, do: decide, with: { proposal: 1, verdict: accept }, refused: 4 }
  - wait: 30d
  - expect: { tick: 0, players: { Ann: { cash: 900, bank: 100 } } }
