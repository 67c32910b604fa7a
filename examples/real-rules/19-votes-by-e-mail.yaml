# After a rule of dracoling/smrshnomic (304).
title: A ballot by e-mail is void unless the Speaker is its only visible recipient.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  # The hall cannot see anyone's mail, so the voter says how it was addressed.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Votes by e-mail
      parts:
        - clause: office
          name: Speaker
          holder: the player named “Ann Abel”
        - |
          Each proposal secretly has a list of players called “mailed ayes”.
          Each proposal secretly has a list of players called “mailed noes”.

          A player may “vote by mail”:
          - They choose a proposal.
          - They secretly choose one of “for, against” as the “ballot”.
          - They choose a player as the “addressee”.
          - They may choose a list of players as the “visible copies”.
          - Only if the proposal's status is “open”.
          - Only if the addressee is the Speaker, or else they are told “It must go to the Speaker.”.
          - Only if there are none of the visible copies, or else they are told “Nobody may be visibly copied.”.
          - The player is removed from the proposal's mailed ayes.
          - The player is removed from the proposal's mailed noes.
          - If the ballot is “for”, the player is added to the proposal's mailed ayes.
          - Otherwise, the player is added to the proposal's mailed noes.
          - The Speaker is secretly told “{the player} votes {the ballot} {the proposal}.”.
          - The votes on the proposal are counted if they are all in.

          When a player votes:
          - The player is removed from the proposal's mailed ayes.
          - The player is removed from the proposal's mailed noes.

          To work out the ballot of a player on a proposal:
          - If the player is among the proposal's mailed ayes, the answer is “for”.
          - If the player is among the proposal's mailed noes, the answer is “against”.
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
    do: vote
    with:
      proposal: 2
      choice: for
  - as: Bo Baker
    do: vote-by-mail
    with:
      proposal: 2
      ballot: for
      addressee: Ann Abel
  - as: Cy Cole
    do: vote-by-mail
    with:
      proposal: 2
      ballot: against
      addressee: Bo Baker
    refused: 201
    because: must go to the Speaker
  - as: Cy Cole
    do: vote-by-mail
    with:
      proposal: 2
      ballot: against
      addressee: Ann Abel
      visibleCopies: [Bo Baker]
    refused: 201
    because: visibly copied
  - expect:
      proposals:
        2:
          status: open
  - as: Cy Cole
    do: vote-by-mail
    with:
      proposal: 2
      ballot: against
      addressee: Ann Abel
  - said: defeated, with 2 for and 1 against
