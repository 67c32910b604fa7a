# After a rule of stolksdorf/nomic-17aug2015 (108).
title: Bo is Supreme Overlord, and gets nothing by it.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: The Supreme Overlord
      parts:
        - |
          The game has a player called “Supreme Overlord”.
          The Supreme Overlord becomes the player named “Bo Baker”.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - expect: { supremeOverlord: Bo Baker }

  # He has one vote, and waits his turn, like anyone else.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: All must bow. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - expect: { supremeOverlord: Bo Baker, proposals: { 2: { status: defeated, tally: { for: 1, against: 1 } } } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: All must kneel. }, refused: 103 }
