title: The opposite verdict or an ignored proposal ends either run.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { acceptedInARow: 2 }, Bo: { rejectedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { players: { Ann: { acceptedInARow: 0, rejectedInARow: 1 }, Bo: { acceptedInARow: 1, rejectedInARow: 0 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: ignore, under: 17 } }
  - { as: Tia, do: decide, with: { proposal: 4, verdict: ignore, under: 17 } }
  - expect: { players: { Ann: { colour: RED, rejectedInARow: 0 }, Bo: { colour: RED, acceptedInARow: 0 } } }
