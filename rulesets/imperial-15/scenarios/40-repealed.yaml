title: Without 40 nobody joins the police or is fined for a pileup, and collisions still pay.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [0, 10], colour: ORANGE }
        Bo: { at: [0, 11], colour: ORANGE, police: true }
        Cy: { at: [0, 12] }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 40 } }
  - { as: Ann, do: join-police, refused: true }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect:
      tick: 1
      buildings: { Jailyard: { at: [0, 3] } }
      players: { Ann: { at: [0, 11], cash: 1100 }, Cy: { at: [0, 13] } }
