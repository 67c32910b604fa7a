# After a rule of Imperial Nomic 15 (P54).
title: Ranks are colours, and stopping on a spot of a neighbouring colour makes it your rank.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Ranks and spots
      parts:
        - { clause: map, width: 5, height: 5, reach: 4, wait: 1 hour }
        - |
          Each player has one of “red, orange, yellow, green, blue” called “rank”.
          There is a table of “spots”, each called a “spot”.
          The spots stand on a square board 5 wide and 5 high.
          Each spot has one of “red, orange, yellow, green, blue” called “colour”.
          When this rule takes effect, for each of the list “red, orange, yellow, green, blue”:
          - There is a new spot called that text.
          - The new spot's colour becomes that text.
          - The new spot's x becomes the number of the spots.
          - The new spot's y becomes 1.
          When a piece is landed, for each of the spots for which that spot's x is the piece's x and that spot's y is the piece's y:
          - Let the “rainbow” be the list “red, orange, yellow, green, blue”.
          - Let the “own place” be the position of the piece's owner's rank among the rainbow.
          - Let the “spot place” be the position of that spot's colour among the rainbow.
          - If the difference between the own place and the spot place is 1, the piece's owner's rank becomes that spot's colour.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - given: { pieces: { 1: { x: 1, y: 1 } } }
  - expect: { players: { Ann Abel: { rank: red } } }

  # Yellow is two steps from red, and passing over orange does nothing.
  - { as: Ann Abel, do: move-your-piece, with: { direction: east, distance: 2 } }
  - expect: { players: { Ann Abel: { rank: red } } }
  - wait: 1h
  - { as: Ann Abel, do: move-your-piece, with: { direction: west, distance: 1 } }
  - expect: { players: { Ann Abel: { rank: orange }, Bo Baker: { rank: red } } }

  # A rank can go down too.
  - wait: 1h
  - { as: Ann Abel, do: move-your-piece, with: { direction: west, distance: 1 } }
  - expect: { players: { Ann Abel: { rank: red } } }
