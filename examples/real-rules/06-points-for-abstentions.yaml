# After a rule of dracoling/smrshnomic (326).
title: Every abstention is worth 3 points to whoever made the proposal.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Abstentions
      parts:
        - clause: points
          reward: 0
        - clause: abstaining
        - |
          When the vote on a proposal is over, the proposal's author gains 3 times the number of the proposal's abstainers in points.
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
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Ann Abel
    do: abstain
    with:
      proposal: 2
  - as: Ann Abel
    do: abstain
    with:
      proposal: 2
    refused: 201
  - as: Cy Cole
    do: abstain
    with:
      proposal: 2
  - as: Bo Baker
    do: vote
    with:
      proposal: 2
      choice: for
  - expect:
      proposals:
        2:
          status: adopted
      players:
        Ann Abel:
          score: 0
        Bo Baker:
          score: 6

  # A defeated proposal pays too, but not for someone who votes after all.
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Ann Abel
    do: abstain
    with:
      proposal: 3
  - as: Ann Abel
    do: vote
    with:
      proposal: 3
      choice: against
  - as: Cy Cole
    do: vote
    with:
      proposal: 3
      choice: for
  - as: Bo Baker
    do: abstain
    with:
      proposal: 3
  - expect:
      proposals:
        3:
          status: defeated
      players:
        Cy Cole:
          score: 3
