# After a rule of audiodude/tiny-nomic (309).
title: An author can bid points for a vote, and must pay if the voter agrees and delivers.
ruleset: suber-mail
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Buying votes
      parts:
        - |
          There is a table of “offers”, each called an “offer”.
          Each offer has a proposal called “subject”.
          Each offer has a player called “voter”.
          Each offer has one of “for, against” called “side”.
          Each offer has a number called “price”.
          Each offer can be “accepted”.

          A player may “make an offer”:
          - They choose a proposal.
          - They choose a player as the “voter”.
          - They choose one of “for, against” as the “side”.
          - They choose a number as the “price”.
          - Only if the proposal's status is “open” and the player is the proposal's author, or else they are told “It must be your own open proposal.”.
          - Only if the voter is not the player.
          - There is a new offer.
          - The new offer's subject becomes the proposal.
          - The new offer's voter becomes the voter.
          - The new offer's side becomes the side.
          - The new offer's price becomes the price.

          A player may “accept an offer”:
          - They choose an offer.
          - Only if the player is the offer's voter, or else they are told “That offer is not for you.”.
          - The offer becomes accepted.

          When the vote on a proposal is over, for each of the offers for which that offer's subject is the proposal:
          - If that offer is accepted and the ballot of that offer's voter on the proposal is that offer's side:
            - The proposal's author loses that offer's price in points.
            - That offer's voter gains that offer's price in points.
          - That offer is removed.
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
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Cy Cole
    do: make-an-offer
    with:
      proposal: 302
      voter: Ann Abel
      side: against
      price: 1
    refused: 301
    because: your own
  - as: Bo Baker
    do: make-an-offer
    with:
      proposal: 302
      voter: Ann Abel
      side: for
      price: 4
  - as: Bo Baker
    do: make-an-offer
    with:
      proposal: 302
      voter: Cy Cole
      side: for
      price: 6
  - as: Cy Cole
    do: accept-an-offer
    with:
      offer: 1
    refused: 301
    because: not for you
  - as: Ann Abel
    do: accept-an-offer
    with:
      offer: 1

  # No move takes an offer back. It is paid when ballots can no longer change, and only if accepted.
  - as: Ann Abel
    do: vote
    with:
      proposal: 302
      choice: for
  - expect:
      players:
        Ann Abel:
          score: 10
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
  - expect:
      players:
        Ann Abel:
          score: 14
        Bo Baker:
          score: 7
        Cy Cole:
          score: 0

  # Accepting and then voting the other way earns nothing.
  - as: Cy Cole
    do: propose
    with:
      kind: enact
      text: Be brief.
  - as: Cy Cole
    do: make-an-offer
    with:
      proposal: 303
      voter: Ann Abel
      side: for
      price: 5
  - as: Ann Abel
    do: accept-an-offer
    with:
      offer: 3
  - as: Ann Abel
    do: vote
    with:
      proposal: 303
      choice: for
  - as: Ann Abel
    do: vote
    with:
      proposal: 303
      choice: against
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
  - expect:
      players:
        Ann Abel:
          score: 14
