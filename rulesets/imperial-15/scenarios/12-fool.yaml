title: Three rejections make a RED player the FOOL, who falls no further and climbs back to RED.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { players: { Ann: { colour: RED, rejectedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: reject } }
  - expect: { players: { Ann: { colour: FOOL, rejectedInARow: 0 } } }
  - given: { players: { Ann: { rejectedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - { as: Tia, do: decide, with: { proposal: 4, verdict: reject } }
  - expect: { players: { Ann: { colour: FOOL, rejectedInARow: 0 } } }
  - given: { players: { Ann: { acceptedInARow: 2 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Ink is blue. } }
  - { as: Tia, do: decide, with: { proposal: 5, verdict: accept } }
  - expect: { players: { Ann: { colour: RED } } }
