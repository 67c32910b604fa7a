title: Quorum is half the active players, rounded down, plus one.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - expect: { quorum: 2 }
  - { as: Di, do: join }
  - expect: { quorum: 3 }
  - { as: Ed, do: join }
  - expect: { quorum: 3 }
