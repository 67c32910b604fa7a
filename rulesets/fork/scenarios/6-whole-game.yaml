title: Half the weight is not enough, and three quarters ends play everywhere.
ruleset: fork
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 50 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { in: main.A, as: Bo, do: pass }
  - { in: main.A, as: Ann, do: pass }
  - expect: { winners: [], players: { Ann: { held: 50% } } }
  - { in: main.B, as: Bo, do: propose, with: { kind: enact, text: Caps. } }
  - { in: main.BB, as: Ann, do: pass }
  - { in: main.BB, as: Bo, do: pass }
  - expect: { winners: [Ann], players: { Ann: { held: 75% } } }
  - { in: main.BA, as: Ann, do: pass, refused: 5 }
