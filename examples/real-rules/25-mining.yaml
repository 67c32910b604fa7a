# After a rule of Quonauts (2.6.2.1).
title: Whoever has a mine can work it three times a day, and a die says what comes up.
ruleset: minimum
players: [Ann Abel, Bo Baker]
seed: 33
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Mines
      parts:
        - |
          Each player has a number called “mines”, starting at 0.
          Each player has a number called “clay”, starting at 0.
          Each player has a number called “fuel”, starting at 0.
          Each player has a number called “ore”, starting at 0.
          A player may “dig”:
          - Only if the player has at least 1 mine, or else they are told “You have no mine.”.
          - At most once every 8 hours.
          - Let the “throw” be the roll of a die with 3 sides.
          - If the throw is 1, the player gains 1 clay.
          - If the throw is 2, the player gains 1 fuel.
          - If the throw is 3, the player gains 1 ore.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - given: { players: { Ann Abel: { mines: 1 } } }
  - { as: Bo Baker, do: dig, refused: 201, because: You have no mine }
  - { as: Ann Abel, do: dig }
  - expect: { players: { Ann Abel: { clay: 1, fuel: 0, ore: 0 } } }
  - wait: 479m
  - { as: Ann Abel, do: dig, refused: 201 }
  - wait: 1m
  - { as: Ann Abel, do: dig }
  - wait: 8h
  - { as: Ann Abel, do: dig }
  - expect: { players: { Ann Abel: { clay: 1, fuel: 1, ore: 1 } } }
