# After a rule of the Lojban IRC game (312).
title: Dissent is rewarded, except in whoever votes last.
ruleset: suber-mail
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 204
      title: Reward for timely dissent
      parts:
        - |
          When a proposal is adopted:
          - Let the “last voter” be the last of the players who have voted on the proposal.
          - The players who voted against the proposal except the last voter gain 10 points.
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

  # Nobody can dissent from a winning proposal until a majority is enough.
  - as: Bo Baker
    do: propose
    with:
      kind: amend
      rule: 203
      slots:
        threshold: majority
  - as: Ann Abel
    do: vote
    with:
      proposal: 302
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 302
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 302
      choice: for
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Bo Baker
    do: vote
    with:
      proposal: 303
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 303
      choice: for
  - as: Ann Abel
    do: vote
    with:
      proposal: 303
      choice: against
  - expect:
      proposals:
        303:
          status: adopted
      players:
        Ann Abel:
          score: 10

  # The same vote, cast earlier, earns the bonus.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Ann Abel
    do: vote
    with:
      proposal: 304
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 304
      choice: against
  - as: Cy Cole
    do: vote
    with:
      proposal: 304
      choice: for
  - expect:
      players:
        Bo Baker:
          score: 21
