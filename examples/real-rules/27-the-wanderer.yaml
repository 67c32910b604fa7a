# After a rule of dmouscher/nomic (N3, 367).
title: A stranger roams the map by chance each day, and now and then something happens.
ruleset: minimum
players: [Ann Abel, Bo Baker]
seed: 4
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: The wanderer
      parts:
        - { clause: currency, name: coins, start: 0 }
        - { clause: map, width: 5, height: 5 }
        - |
          The game has a piece called “wanderer”.
          The game has a number called “steps taken”, starting at 0.
          When this rule takes effect:
          - There is a new piece called “Wanderer”.
          - The new piece's mark becomes “W”.
          - The new piece's x becomes 3.
          - The new piece's y becomes 3.
          - The wanderer becomes the new piece.
          Every day:
          - A random number from 4 to 8 times over:
            - Let the “ways” be the list “north, south, east, west” for which (that text is “north” and the wanderer's y is less than 5) or (that text is “south” and the wanderer's y is more than 1) or (that text is “east” and the wanderer's x is less than 5) or (that text is “west” and the wanderer's x is more than 1).
            - Let the “way” be a random one of the ways.
            - If the way is “north”, the wanderer's y goes up by 1.
            - If the way is “south”, the wanderer's y goes down by 1.
            - If the way is “east”, the wanderer's x goes up by 1.
            - If the way is “west”, the wanderer's x goes down by 1.
            - The steps taken goes up by 1.
          - Everyone is told “The wanderer stops at ({the wanderer's x}, {the wanderer's y}).”.
          - If a chance of 1 in 3 comes up, everyone is told “The wanderer scatters coins.” and each player gains 2 coins.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - wait: 23h
  - expect: { stepsTaken: 0, pieces: { Wanderer: { x: 3, y: 3, owner: null } } }
  - wait: 1h
  - said: The wanderer stops
  - expect: { stepsTaken: 7, pieces: { Wanderer: { x: 2, y: 1 } }, players: { Ann Abel: { coins: 0 } } }
  - wait: 1d
  - said: The wanderer scatters coins
  - expect: { stepsTaken: 11, pieces: { Wanderer: { x: 3, y: 4 } }, players: { Ann Abel: { coins: 2 } } }
