title: A seat is connected only to a game that has an embassy here.
ruleset: internomic
players: [Alpha, Beta, Gamma]
games:
  alpha: { ruleset: minimum, players: [Ann, Bo] }
steps:
  - { in: alpha, as: Ann, do: propose, with: { kind: enact, parts: [{ clause: embassy, federation: main }] } }
  - { in: alpha, as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { in: alpha, as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Alpha, do: accredit, with: { home: "https://hall.example/games/alpha/rules" } }
  - { as: Beta, do: accredit, with: { home: alpha }, refused: 1 }
  - { as: Beta, do: accredit, with: { home: nowhere } }
  - { as: Alpha, do: accredit, with: { home: nowhere }, refused: 1 }
  - expect: { players: { Alpha: { home: alpha, connected: true }, Beta: { connected: false } } }
