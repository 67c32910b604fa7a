title: One or two proposers in an update each rise once when it is published, whatever the verdicts.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: reject } }
  - { as: Ann, do: publish, refused: 3 }
  - expect: { players: { Ann: { colour: RED }, Bo: { rejectedInARow: 1 } } }
  - { as: Tia, do: publish }
  - expect: { players: { Ann: { colour: ORANGE }, Bo: { colour: ORANGE, rejectedInARow: 0 } } }
  # Proposals left over from the last update do not count again, and a Point of Order is no proposal.
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Bo, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - { as: Tia, do: publish }
  - expect: { players: { Ann: { colour: ORANGE }, Bo: { colour: YELLOW } } }
