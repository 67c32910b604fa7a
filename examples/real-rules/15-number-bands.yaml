# After a rule of stolksdorf/nomic-17aug2015 (104).
title: The lower a rule's number, the more votes it takes to change.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 105
      title: Votes needed, by number
      parts:
        - |
          To work out whether a proposal has enough votes:
          - Let the “targets” be the rules that are changed by the proposal.
          - Let the “band” be the lowest of that rule's number over the targets.
          - If there are none of the targets, the answer is whether the yes votes are more than half of the eligible votes.
          - If the band is less than 200, the answer is whether the yes votes are the eligible votes.
          - If the band is less than 300, the answer is whether the yes votes are more than half of the eligible votes.
          - The answer is whether the yes votes are at least 1.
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

  # Rules in the 100s take everyone. This change makes the next new rules 299 and 300.
  - as: Bo Baker
    do: propose
    with:
      kind: amend
      rule: 106
      slots:
        first: 299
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
  - as: Cy Cole
    do: vote
    with:
      proposal: 2
      choice: against
  - expect:
      proposals:
        2:
          status: defeated
  - as: Cy Cole
    do: propose
    with:
      kind: amend
      rule: 106
      slots:
        first: 299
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
  - as: Cy Cole
    do: vote
    with:
      proposal: 3
      choice: for

  # New rules, and those in the 200s, take a majority.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be kind.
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
  - as: Cy Cole
    do: vote
    with:
      proposal: 4
      choice: against
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Ann Abel
    do: vote
    with:
      proposal: 5
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 5
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 5
      choice: against
  - as: Cy Cole
    do: propose
    with:
      kind: repeal
      rule: 299
  - as: Ann Abel
    do: vote
    with:
      proposal: 6
      choice: against
  - as: Bo Baker
    do: vote
    with:
      proposal: 6
      choice: against
  - as: Cy Cole
    do: vote
    with:
      proposal: 6
      choice: for
  - expect:
      rules:
        299:
          text: Be kind.
        300:
          text: Be brief.
  - as: Ann Abel
    do: propose
    with:
      kind: repeal
      rule: 299
  - as: Ann Abel
    do: vote
    with:
      proposal: 7
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 7
      choice: against
  - as: Cy Cole
    do: vote
    with:
      proposal: 7
      choice: for

  # From 300 up, one vote will do.
  - as: Bo Baker
    do: propose
    with:
      kind: repeal
      rule: 300
  - as: Ann Abel
    do: vote
    with:
      proposal: 8
      choice: against
  - as: Bo Baker
    do: vote
    with:
      proposal: 8
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 8
      choice: against
  - expect:
      rules:
        299: null
        300: null
