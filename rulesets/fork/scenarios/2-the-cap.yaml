title: At the cap, a proposal is refused until a branch is over.
ruleset: fork
players: [Ann, Bo]
steps:
  - given: { rules: { 2: { slots: { most: 2 } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - {
      in: main.A,
      as: Bo,
      do: propose,
      with: { kind: enact, text: Caps. },
      refused: 2,
      because: already 2 live branches,
    }
  - { in: main.B, given: { players: { Bo: { score: 50 } } } }
  - { in: main.B, as: Bo, do: pass }
  - { in: main.B, as: Ann, do: pass }
  - { in: main.A, as: Bo, do: propose, with: { kind: enact, text: Caps. } }
  - { in: main.AB, expect: { weight: 1/4 } }
