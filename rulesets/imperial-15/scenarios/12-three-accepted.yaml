title: Three acceptances in a row raise their author one colour, whatever happens to others in between.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept } }
  - expect: { players: { Ann: { colour: RED, acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - { as: Tia, do: decide, with: { proposal: 4, verdict: accept } }
  - expect: { players: { Ann: { colour: ORANGE, acceptedInARow: 0 }, Bo: { colour: RED, rejectedInARow: 1 } } }
