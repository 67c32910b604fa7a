# After a rule of Infinite Nomic, round 4 (2).
title: The Monarch decides proposals, and loses the crown by lot after sitting on one for three days.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: The Monarch
      parts:
        - clause: office
          name: Monarch
          holder: the player named “Ann Abel”
        - |
          To work out the voters on a proposal, the answer is the Monarch.
          A player may vote only if the player is the Monarch, or else they are told “The Monarch decides.”.

          When a proposal is made, the proposal is petitioned.
          When the Monarch changes, for each of the proposals for which that proposal's status is “open”, that proposal is petitioned.
          For a proposal to be “petitioned”, after 72 hours without this happening again:
          - If the proposal's status is “open”, the Monarch becomes a random one of (the players except the Monarch).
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

  # A decision in time keeps the crown.
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Bo Baker
    do: vote
    with:
      proposal: 2
      choice: for
    refused: 201
    because: The Monarch decides
  - wait: 71h
  - as: Ann Abel
    do: vote
    with:
      proposal: 2
      choice: for
  - wait: 2h
  - expect:
      monarch: Ann Abel
      proposals:
        2:
          status: adopted

  # A late one does not. The dice in a scenario always fall the same way.
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be brief.
  - wait: 71h
  - expect:
      monarch: Ann Abel
  - wait: 1h
  - expect:
      monarch: Cy Cole
  - as: Ann Abel
    do: vote
    with:
      proposal: 3
      choice: for
    refused: 201

  # The new Monarch gets three days too.
  - wait: 71h
  - expect:
      monarch: Cy Cole
  - wait: 1h
  - expect:
      monarch: Ann Abel
  - as: Ann Abel
    do: vote
    with:
      proposal: 3
      choice: against
  - expect:
      proposals:
        3:
          status: defeated
