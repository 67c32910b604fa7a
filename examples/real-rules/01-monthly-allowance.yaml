# After a rule of Agora (2690).
title: A monthly allowance of 20 Spendies cannot be saved up.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Spendies
      parts:
        - clause: currency
          name: Spendies
          start: 0
        - |
          At the start of each month, for each of the players:
          - That player loses that player's Spendies in Spendies.
          - That player gains 20 Spendies.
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

  # The game begins on 1 January, so the first allowance comes on 1 February.
  - wait: 30d
  - expect:
      players:
        Ann Abel:
          spendies: 0
  - as: Ann Abel
    do: give-spendies
    with:
      recipient: Bo Baker
      amount: 1
    refused: 201
  - wait: 1d
  - expect:
      players:
        Ann Abel:
          spendies: 20
        Bo Baker:
          spendies: 20
  - as: Ann Abel
    do: give-spendies
    with:
      recipient: Bo Baker
      amount: 15

  # What they hold lasts to the end of February, and no longer.
  - wait: 28d
  - expect:
      players:
        Ann Abel:
          spendies: 5
        Bo Baker:
          spendies: 35
  - wait: 1d
  - expect:
      players:
        Ann Abel:
          spendies: 20
        Bo Baker:
          spendies: 20
