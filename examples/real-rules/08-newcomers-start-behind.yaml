# After a rule of pimotte/nomic (325).
title: Latecomers begin two points behind last place, and never in the red.
ruleset: suber-mail
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Newcomers
      parts:
        - |
          When a player joins:
          - Let the “lowest” be the lowest score among the players except the player.
          - The player's score becomes the greater of 0 and (the lowest minus 2).
  - as: Ann Abel
    do: vote
    with:
      proposal: 301
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 301
      choice: for
  - given:
      players:
        Ann Abel:
          score: 30
        Bo Baker:
          score: 12
  - as: Cy Cole
    do: join
  - expect:
      players:
        Bo Baker:
          score: 12
        Cy Cole:
          score: 10
  - given:
      players:
        Bo Baker:
          score: 1
  - as: Di Dunn
    do: join
  - expect:
      players:
        Di Dunn:
          score: 0
