# After a rule of Infinite Nomic, round 4 (17).
title: Villages pay a point daily, and each one built makes the next dearer for everyone.
ruleset: suber-mail
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Villages
      parts:
        - clause: item
          item: village
          items: villages
          price: 10 plus the total villages among the players
          currency: points
        - Every day, each player gains that player's villages in points.
  - { as: Ann Abel, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 301, choice: for } }
  - given: { players: { Ann Abel: { score: 30 }, Bo Baker: { score: 11 } } }
  - { as: Ann Abel, do: buy-one-village }
  - { as: Ann Abel, do: buy-one-village }
  - expect: { players: { Ann Abel: { score: 9, villages: 2 } } }

  # The third costs 12, though it would be Bo's first.
  - { as: Bo Baker, do: buy-one-village, refused: 301 }
  - wait: 3d
  - expect: { players: { Ann Abel: { score: 15 }, Bo Baker: { score: 11, villages: 0 } } }
  - { as: Ann Abel, do: buy-one-village }
  - wait: 1d
  - expect: { players: { Ann Abel: { score: 6, villages: 3 } } }
