# After a rule of Agora (2127).
title: Ballots can follow another player or hang on an “if”, and are settled only at the end.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Conditional votes
      parts:
        - clause: conditional-votes
        - clause: office
          name: Assessor
          holder: the player named “Ann Abel”
        - |
          There is a table of “provisos”, each called a “proviso”.
          Each proviso has a player called “maker”.
          Each proviso has a proposal called “subject”.
          Each proviso has some text called “wording”.

          A player may “vote in favour if”:
          - They choose a proposal.
          - They choose some text as the “wording”.
          - Only if the proposal's status is “open” and the player is not among the players who have voted on the proposal.
          - There is a new proviso.
          - The new proviso's maker becomes the player.
          - The new proviso's subject becomes the proposal.
          - The new proviso's wording becomes the wording.

          When a player votes, the provisos for which that proviso's subject is the proposal and that proviso's maker is the player are removed.
          When the vote on a proposal is over, the provisos for which that proviso's subject is the proposal are removed.

          A player may “settle a proviso”:
          - They choose a proviso.
          - They choose one of “true, false” as the “finding”.
          - Only if the player is the Assessor, or else they are told “Only the Assessor can.”.
          - Let the “matter” be the proviso's subject.
          - Let the “silent” be (the voters on the matter) except (the players who have voted on the matter).
          - Only if it is true of all the silent that (there are some (provisos for which that proviso's subject is the matter and that proviso's maker is that player) or there are some (instructions for which that instruction's proposal is the matter and that instruction's voter is that player)), or else they are told “Voting is still going on.”.
          - If the finding is “true”, the proviso's maker votes “for” on the matter.
          - Otherwise, the proviso's maker votes “against” on the matter.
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

  # Cy Cole copies Ann Abel's last word, and not her first.
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Ann Abel
    do: vote
    with:
      proposal: 2
      choice: against
  - as: Cy Cole
    do: vote-on-a-condition
    with:
      proposal: 2
      way: as they do
      leader: Cy Cole
    refused: 201
    because: another player
  - as: Cy Cole
    do: vote-on-a-condition
    with:
      proposal: 2
      way: as they do
      leader: Ann Abel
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
  - said: adopted, with 3 for and 0 against

  # A condition in plain words is for the Assessor to settle, once everyone has had their say.
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Bo Baker
    do: vote-in-favour-if
    with:
      proposal: 3
      wording: Cy Cole has bought me lunch.
  - as: Ann Abel
    do: vote-on-a-condition
    with:
      proposal: 3
      way: as they do
      leader: Bo Baker
  - as: Ann Abel
    do: settle-a-proviso
    with:
      proviso: 1
      finding: "false"
    refused: 201
    because: still going on
  - as: Cy Cole
    do: vote
    with:
      proposal: 3
      choice: for
  - as: Bo Baker
    do: settle-a-proviso
    with:
      proviso: 1
      finding: "true"
    refused: 201
    because: Only the Assessor
  - as: Ann Abel
    do: settle-a-proviso
    with:
      proviso: 1
      finding: "false"
  - said: defeated, with 1 for and 2 against

  # Two players who copy each other both count as against.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be bold.
  - as: Bo Baker
    do: vote-on-a-condition
    with:
      proposal: 4
      way: as they do
      leader: Cy Cole
  - as: Cy Cole
    do: vote-on-a-condition
    with:
      proposal: 4
      way: as they do
      leader: Bo Baker
  - as: Ann Abel
    do: vote
    with:
      proposal: 4
      choice: for
  - said: defeated, with 1 for and 2 against
