# After a rule of Infinite Nomic, round 1 (6).
title: Every tenth rule number hands each active player one vote that counts three times.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 107
      title: Triple votes
      parts:
        - clause: idling
          silence: 7 days
          turns: "yes"
        - |
          Each player has a number called “triples”, starting at 0.
          Each proposal has a list of players called “triplers”.
          When a rule is enacted, if the rule's number is divisible by 10, the players for whom that player is not idle gain 1 triples.

          A player may “triple your vote”:
          - They choose a proposal.
          - Only if the proposal's status is “open” and the player is not among the proposal's triplers.
          - The player pays 1 triples.
          - The player is added to the proposal's triplers.
        - clause: weighted-votes
          weight: 3
          condition: the player is among the proposal's triplers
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

  # Skip ahead, so that the next new rules are 209 and 210. Cy Cole goes quiet meanwhile.
  - as: Bo Baker
    do: propose
    with:
      kind: amend
      rule: 106
      slots:
        first: 209
  - wait: 1d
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
  - wait: 6d
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Ann Abel
    do: vote
    with:
      proposal: 3
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 3
      choice: for
  - expect:
      players:
        Ann Abel:
          triples: 0
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Ann Abel
    do: vote
    with:
      proposal: 4
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 4
      choice: for
  - expect:
      players:
        Ann Abel:
          triples: 1
        Bo Baker:
          triples: 1
        Cy Cole:
          triples: 0
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be bold.
  - as: Ann Abel
    do: triple-your-vote
    with:
      proposal: 5
  - as: Ann Abel
    do: vote
    with:
      proposal: 5
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 5
      choice: against
  - said: 3 for and 1 against

  # It works only once.
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be fair.
  - as: Ann Abel
    do: triple-your-vote
    with:
      proposal: 6
    refused: 107
  - as: Ann Abel
    do: vote
    with:
      proposal: 6
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 6
      choice: against
  - said: 1 for and 1 against
