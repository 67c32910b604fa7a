title: The Emperor can fall from VIOLET, but wins neither by climbing back nor by being crowned.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Tia: { rejectedInARow: 2 } } }
  - { as: Tia, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { players: { Tia: { colour: INDIGO } } }
  - { as: Tia, do: publish }
  - expect: { winners: [], players: { Tia: { colour: VIOLET } } }
  - { as: Tia, do: proclaim, with: { kind: enact, text: The owner of the finest hat wins. } }
  - { as: Tia, do: crown, with: { winners: [Tia], under: 43 }, refused: 12 }
