title: Below power 3 a proposal cannot change a stronger rule, even one that gains power meanwhile.
ruleset: agora
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 110, adoptionIndex: 1.9 }, refused: 105, because: at least 2 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., power: 2, adoptionIndex: 1 }, refused: 105 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 117, power: 2 } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 117, adoptionIndex: 1 } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 101, title: Play, adoptionIndex: 3 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - wait: 7d
  - expect: { proposals: { 2: { status: void } }, rules: { 101: { title: Play, power: 4 }, 117: { power: 2 } } }
