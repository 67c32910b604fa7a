# After a rule of B Nomic (4E48).
title: Ministries go to whoever pays for them, and get cheaper by the day.
ruleset: suber-mail
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Ministries
      parts:
        - |
          There is a table of “ministries”, each called a “ministry”.
          Each ministry has a player called “minister”.
          Each ministry has a number called “price”, starting at 20.
          There is a new ministry called “Treasury”.
          There is a new ministry called “Justice”.

          Every 1 day, for each of the ministries, that ministry's price becomes the greater of 1 and (that ministry's price minus 2).

          A player may “buy a ministry”:
          - They choose a ministry.
          - Only if the player is not the ministry's minister, or else they are told “It is yours already.”.
          - The player pays the ministry's price in points.
          - The ministry's minister becomes the player.
          - The ministry's price becomes 20.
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
          score: 14
        Bo Baker:
          score: 50
  - as: Ann Abel
    do: buy-a-ministry
    with:
      ministry: Treasury
    refused: 301
  - wait: 3d
  - as: Ann Abel
    do: buy-a-ministry
    with:
      ministry: Treasury
  - expect:
      players:
        Ann Abel:
          score: 0
      ministries:
        Treasury:
          minister: Ann Abel
          price: 20
        Justice:
          minister: null
          price: 14

  # A sitting minister can be bought out, and no price falls below 1.
  - wait: 8d
  - as: Bo Baker
    do: buy-a-ministry
    with:
      ministry: Treasury
  - expect:
      players:
        Bo Baker:
          score: 46
      ministries:
        Treasury:
          minister: Bo Baker
        Justice:
          price: 1
