# After a rule of dracoling/smrshnomic (340).
title: The Speaker can share out half of all points, if most players do not stop it in two days.
ruleset: suber-mail
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Sharing the wealth
      parts:
        - clause: office
          name: Speaker
          holder: the player named “Ann Abel”
        - |
          The game can be “sharing”.
          The game has a list of players called “objectors”.

          A player may “call a share-out”:
          - Only if the player is the Speaker, or else they are told “Only the Speaker can.”.
          - Only if the game is not sharing, or else they are told “One is already under way.”.
          - The game becomes sharing.
          - The objectors are emptied.
          - After 48 hours without this happening again, if the game is sharing:
            - The game stops being sharing.
            - Let the “pool” be the total of ((half of that player's score) rounded down) over the players.
            - For each of the players, that player loses (half of that player's score) rounded down in points.
            - Each player gains the pool divided by the number of players in points.

          A player may “object”:
          - Only if the game is sharing, or else they are told “There is nothing to object to.”.
          - The player is added to the objectors.
          - If the number of the objectors is more than half of the number of players:
            - The game stops being sharing.
            - Everyone is told “The share-out is called off.”.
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
  - as: Cy Cole
    do: vote
    with:
      proposal: 301
      choice: for
  - given:
      players:
        Ann Abel:
          score: 0
        Bo Baker:
          score: 20
        Cy Cole:
          score: 100
  - as: Bo Baker
    do: call-a-share-out
    refused: 301
    because: Only the Speaker

  # Two of the three stop the first attempt.
  - as: Ann Abel
    do: call-a-share-out
  - as: Bo Baker
    do: object
  - as: Cy Cole
    do: object
  - said: called off
  - wait: 48h
  - expect:
      players:
        Ann Abel:
          score: 0
        Bo Baker:
          score: 20
        Cy Cole:
          score: 100

  # One player cannot stop the second, even by objecting twice.
  - as: Ann Abel
    do: call-a-share-out
  - as: Cy Cole
    do: object
  - as: Cy Cole
    do: object
  - wait: 47h
  - expect:
      players:
        Cy Cole:
          score: 100
  - wait: 1h
  - expect:
      players:
        Ann Abel:
          score: 20
        Bo Baker:
          score: 30
        Cy Cole:
          score: 70
  - as: Bo Baker
    do: object
    refused: 301
    because: nothing to object to
