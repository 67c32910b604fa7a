# After a rule of Infinite Nomic, round 4 (26).
title: Everyone has one free council vote a week, and can buy more with council points.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: The council
      parts:
        - clause: currency
          name: council points
          start: 2
          transfers: "no"
        - |
          Each player can be “heard”.
          There is a table of “motions”, each called a “motion”.
          Each motion has some text called “wording”.
          Each motion has a number called “support”, starting at 0.

          A player may “put a motion”:
          - They choose some text as the “wording”.
          - There is a new motion.
          - The new motion's wording becomes the wording.

          A player may “vote in council”:
          - They choose a motion.
          - If the player is heard, the player pays 1 council point.
          - The player becomes heard.
          - The motion's support goes up by 1.

          At the start of each week:
          - For each of the motions with the highest support, if that motion's support is more than 0, everyone is told “The council chooses: {that motion's wording}”.
          - The motions are removed.
          - For each of the players, that player stops being heard.
  - as: Ann Abel
    do: vote
    with:
      proposal: 1
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 1
      choice: for
  - as: Ann Abel
    do: put-a-motion
    with:
      wording: Build a bridge.
  - as: Bo Baker
    do: put-a-motion
    with:
      wording: Dig a moat.
  - as: Bo Baker
    do: vote-in-council
    with:
      motion: 2
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 1
  - expect:
      players:
        Ann Abel:
          councilPoints: 2
        Bo Baker:
          councilPoints: 2
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 1
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 1
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 1
    refused: 201
  - expect:
      players:
        Ann Abel:
          councilPoints: 0
      motions:
        1:
          support: 3
        2:
          support: 1
  - wait: 7d
  - said: "The council chooses: Build a bridge."

  # A new week brings a new free vote.
  - as: Ann Abel
    do: put-a-motion
    with:
      wording: Paint the bridge.
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 3
  - as: Ann Abel
    do: vote-in-council
    with:
      motion: 3
    refused: 201
  - expect:
      motions:
        1: null
        3:
          support: 1
