# After a rule of Agora (879).
title: Each vote needs two thirds as many voters as the one before, and two unless only one is playing.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole, Di Dunn]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Quorum
      parts:
        - clause: vote-deadline
          limit: 48 hours
        - |
          The game has a number called “last turnout”, starting at 0.
          When the vote on a proposal is over, the last turnout becomes the number of the players who have voted on the proposal.
          To work out the “least quorum”, the answer is the lesser of 2 and the number of players.
          To work out the “turnout needed”, the answer is the greater of the least quorum and ((the last turnout times 2 divided by 3) rounded to the nearest whole number).
        - clause: quorum
          voters: the turnout needed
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
  - as: Di Dunn
    do: vote
    with:
      proposal: 1
      choice: for

  # Four voted last time, so this takes three.
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Ann Abel
    do: vote
    with:
      proposal: 2
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 2
      choice: for
  - wait: 48h
  - said: Too few players voted
  - expect:
      lastTurnout: 2
      proposals:
        2:
          status: defeated

  # Two thirds of two is about one, but the quorum stays at two.
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Cy Cole
    do: vote
    with:
      proposal: 3
      choice: for
  - wait: 48h
  - expect:
      proposals:
        3:
          status: defeated
  - as: Di Dunn
    do: propose
    with:
      kind: enact
      text: Be bold.
  - as: Cy Cole
    do: vote
    with:
      proposal: 4
      choice: for
  - as: Di Dunn
    do: vote
    with:
      proposal: 4
      choice: for
  - wait: 48h
  - expect:
      proposals:
        4:
          status: adopted
