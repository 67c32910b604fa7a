title: A building goes up only with both acceptance and the Emperor's approval, and makes its author a CIA.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: ORANGE } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [2, 10] } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, approveBuilding: false } }
  - expect: { proposals: { 1: { status: accepted } }, buildings: { Mill: null }, players: { Ann: { titles: [] } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [2, 10] } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - expect: { buildings: { Mill: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., building: { name: Mill, at: [2, 10] } } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: accept, approveBuilding: true } }
  - expect: { buildings: { Mill: { at: [2, 10] } }, players: { Ann: { titles: [CIA], cash: 1000 } } }
