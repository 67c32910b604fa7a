title: A branch is not won until everyone has had a turn in it.
ruleset: fork
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 50 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { in: main.A, as: Bo, do: pass }
  - { in: main.A, expect: { winners: [] } }
  - { in: main.A, as: Ann, do: pass }
  - { in: main.A, expect: { winners: [Ann] } }
  - { in: main.A, as: Bo, do: pass, refused: 5 }
