title: A member's vote follows its own rules, and an amendment changes how many proposals can be open.
ruleset: internomic
players: [Alpha, Beta, Gamma]
games:
  alpha: { ruleset: minimum, players: [Ann, Bo] }
steps:
  - { in: alpha, as: Ann, do: propose, with: { kind: enact, parts: [{ clause: embassy, federation: main }] } }
  - { in: alpha, as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { in: alpha, as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Alpha, do: accredit, with: { home: "https://hall.example/games/alpha/rules" } }
  - { as: Beta, do: propose, with: { kind: amend, rule: 2, slots: { most: 1 } } }
  - { in: alpha, as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { in: alpha, as: Bo, do: vote, with: { proposal: 2, choice: against } }
  - said: Alpha votes against proposal 1.
  - { as: Beta, do: vote, with: { proposal: 1, choice: for } }
  - { as: Gamma, do: vote, with: { proposal: 1, choice: for } }
  - { as: Beta, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Beta, do: propose, with: { kind: enact, text: Caps. }, refused: 2 }
  - { in: alpha, expect: { turn: Bo } }
