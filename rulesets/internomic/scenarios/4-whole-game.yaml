title: A member wins on a vote that its own game decides.
ruleset: internomic
players: [Alpha, Beta, Gamma]
games:
  alpha: { ruleset: minimum, players: [Ann, Bo] }
steps:
  - { in: alpha, as: Ann, do: propose, with: { kind: enact, parts: [{ clause: embassy, federation: main }] } }
  - { in: alpha, as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { in: alpha, as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Alpha, do: accredit, with: { home: "https://hall.example/games/alpha/rules" } }
  - given: { players: { Alpha: { score: 40 } } }
  - { as: Alpha, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Beta, do: vote, with: { proposal: 1, choice: for } }
  - { as: Gamma, do: vote, with: { proposal: 1, choice: against } }
  - { in: alpha, as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { in: alpha, as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - expect: { winners: [Alpha], rules: { 6: { text: Hats are optional. } } }
