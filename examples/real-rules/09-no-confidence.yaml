# After a rule of Agora (2463).
title: A motion of no confidence ousts the Prime Minister if it has twice as many backers as objectors.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: No confidence
      parts:
        - clause: office
          name: Prime Minister
          holder: the player named “Ann Abel”
        - |
          The game has a player called “challenger”.
          The game has a time called “end of notice”.
          The game has a list of players called “backers”.
          The game has a list of players called “objectors”.

          A player may “move no confidence”:
          - Only if the Prime Minister is not nobody and the challenger is nobody, or else they are told “No new motion can be made now.”.
          - The challenger becomes the player.
          - The backers become the player.
          - The objectors are emptied.
          - After 4 days:
            - If the number of the backers is at least 1 and the number of the backers is at least 2 times the number of the objectors, the Prime Minister becomes nobody.
            - Otherwise, everyone is told “The motion fails.”.
            - The challenger becomes nobody.

          A player may “back the motion”:
          - Only if the challenger is not nobody, or else they are told “There is no motion.”.
          - The player is removed from the objectors.
          - The player is added to the backers.

          A player may “object to the motion”:
          - Only if the challenger is not nobody, or else they are told “There is no motion.”.
          - The player is removed from the backers.
          - The player is added to the objectors.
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
  - as: Cy Cole
    do: vote
    with:
      proposal: 1
      choice: for
  - as: Cy Cole
    do: back-the-motion
    refused: 201
    because: There is no motion

  # One against one is not enough.
  - as: Bo Baker
    do: move-no-confidence
  - as: Ann Abel
    do: object-to-the-motion
  - wait: 4d
  - said: The motion fails
  - expect:
      primeMinister: Ann Abel

  # Two against one is, once everyone has had four days to answer.
  - as: Cy Cole
    do: move-no-confidence
  - as: Ann Abel
    do: object-to-the-motion
  - as: Bo Baker
    do: back-the-motion
  - wait: 95h
  - expect:
      primeMinister: Ann Abel
  - wait: 1h
  - expect:
      primeMinister: null
