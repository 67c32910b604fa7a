# After a rule of dmouscher/nomic, game 3 (303).
title: Being two days late to propose, vote or judge makes you inactive for as long as it is owed.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Inactivity
      parts:
        - clause: vote-deadline
          limit: 5 days
        - |
          Each player can be “inactive”.
          Each proposal can be “late”.
          Each judgment can be “late”.
          The game has a player called “late mover”.

          When a player's turn ends:
          - The late mover becomes nobody.
          - Let the “count” be the count of proposals made.
          - After 48 hours, if the count of proposals made is the count, the late mover becomes the turn holder.
          When a proposal is made:
          - The late mover becomes nobody.
          - After 48 hours, the proposal becomes late and the game is reviewed.
          When a player chooses to invoke Judgment:
          - Let the “case” be the last of the judgments.
          - After 48 hours, the case becomes late and the game is reviewed.

          To work out whether a player is “behind”:
          - If the player is the late mover, the answer is yes.
          - If there is at least one of (the proposals for which that proposal is late and that proposal's status is “open” and the player is not among (the players who have voted on that proposal)), the answer is yes.
          - If there is at least one of (the judgments for which that judgment is late and that judgment's status is “open” and the judge is the player), the answer is yes.

          For the game to be “reviewed”, for each of the players:
          - If that player is behind, that player becomes inactive.
          - Otherwise, that player stops being inactive.
          When the late mover changes, the game is reviewed.
          When a player votes, the game is reviewed.
          When a proposal's status changes, the game is reviewed.
          When a judgment's status changes, the game is reviewed.
          When the judge changes, the game is reviewed.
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
  - wait: 47h
  - expect:
      players:
        Bo Baker:
          inactive: false
  - wait: 1h
  - expect:
      players:
        Ann Abel:
          inactive: false
        Bo Baker:
          inactive: true
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - expect:
      players:
        Bo Baker:
          inactive: false
  - as: Bo Baker
    do: vote
    with:
      proposal: 2
      choice: for
  - wait: 48h
  - expect:
      players:
        Ann Abel:
          inactive: true
        Bo Baker:
          inactive: false
        Cy Cole:
          inactive: true

  # Only the missing action will do: some other move is not enough.
  - as: Ann Abel
    do: invoke-judgment
    with:
      question: Is Cy Cole being kind
  - expect:
      players:
        Ann Abel:
          inactive: true
  - as: Ann Abel
    do: vote
    with:
      proposal: 2
      choice: for
  - expect:
      players:
        Ann Abel:
          inactive: false
        Cy Cole:
          inactive: true

  # Ann Abel is the Judge, and is late with that as well.
  - wait: 48h
  - expect:
      players:
        Ann Abel:
          inactive: true
  - as: Ann Abel
    do: judge
    with:
      verdict: legal
      ruling: Kind enough.
  - expect:
      players:
        Ann Abel:
          inactive: false

  # Once voting has closed, Cy Cole can no longer vote and so owes nothing.
  - wait: 24h
  - expect:
      proposals:
        2:
          status: adopted
      players:
        Cy Cole:
          inactive: false
