# After a rule of dmouscher/nomic, game 3 (327).
title: A majority can change most things, but the map needs two votes in three.
ruleset: suber-mail
players: [Ann Abel, Bo Baker, Cy Cole, Di Dunn, Ed Eyre]
steps:
  # It takes five players to tell a majority from two thirds.
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 203
      slots:
        threshold: majority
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
  - as: Di Dunn
    do: vote
    with:
      proposal: 301
      choice: for
  - as: Ed Eyre
    do: vote
    with:
      proposal: 301
      choice: for
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      title: The map
      parts:
        - clause: map
          width: 3
          height: 3
        - clause: threshold
          share: fraction
          top: 2
          bottom: 3
          covers: some
          condition: this rule is among the rules that are changed by the proposal or the text of the proposal mentions “map” or the text of the proposal mentions “squares”
        - clause: precedence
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
  - as: Di Dunn
    do: vote
    with:
      proposal: 302
      choice: against
  - as: Ed Eyre
    do: vote
    with:
      proposal: 302
      choice: against
  - expect:
      proposals:
        302:
          status: adopted

  # Three of five cannot touch the map, either by changing its rule or by writing a new one.
  - as: Cy Cole
    do: propose
    with:
      kind: repeal
      rule: 302
  - as: Ann Abel
    do: vote
    with:
      proposal: 303
      choice: for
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
  - as: Di Dunn
    do: vote
    with:
      proposal: 303
      choice: against
  - as: Ed Eyre
    do: vote
    with:
      proposal: 303
      choice: against
  - as: Di Dunn
    do: propose
    with:
      kind: enact
      text: The middle of the map is a lake.
  - as: Ann Abel
    do: vote
    with:
      proposal: 304
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 304
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 304
      choice: against
  - as: Di Dunn
    do: vote
    with:
      proposal: 304
      choice: for
  - as: Ed Eyre
    do: vote
    with:
      proposal: 304
      choice: against
  - expect:
      proposals:
        303:
          status: defeated
        304:
          status: defeated

  # Four can, and three are still enough for anything else.
  - as: Ed Eyre
    do: propose
    with:
      kind: enact
      text: The middle of the map is a forest.
  - as: Ann Abel
    do: vote
    with:
      proposal: 305
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 305
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 305
      choice: against
  - as: Di Dunn
    do: vote
    with:
      proposal: 305
      choice: for
  - as: Ed Eyre
    do: vote
    with:
      proposal: 305
      choice: for
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      text: Be kind.
  - as: Ann Abel
    do: vote
    with:
      proposal: 306
      choice: for
  - as: Bo Baker
    do: vote
    with:
      proposal: 306
      choice: for
  - as: Cy Cole
    do: vote
    with:
      proposal: 306
      choice: for
  - as: Di Dunn
    do: vote
    with:
      proposal: 306
      choice: against
  - as: Ed Eyre
    do: vote
    with:
      proposal: 306
      choice: against
  - expect:
      proposals:
        305:
          status: adopted
        306:
          status: adopted
