# After a rule of dracoling/smrshnomic (347).
title: A cry of “Marco” gives the others a day to reply, for a point won or lost.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Marco Polo
      parts:
        - { clause: points, reward: 0 }
        - |
          The game has a list of players called “silent players”.
          The game can be “listening”.
          A player may “say something”:
          - They choose some text as the “remark”.
          - Everyone is told “{the player} says: {the remark}”.
          - If the remark mentions “Polo” and the player is among the silent players:
            - The player is removed from the silent players.
            - The player gains 1 point.
          - If the remark mentions “Marco” and the game is not listening:
            - The game becomes listening.
            - The silent players become the players except the player.
            - After 1 day:
              - The silent players lose 1 point.
              - The silent players are emptied.
              - The game stops being listening.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: say-something, with: { remark: Polo } }
  - { as: Ann Abel, do: say-something, with: { remark: Marco! } }
  - wait: 23h
  - { as: Bo Baker, do: say-something, with: { remark: Polo! } }
  - { as: Bo Baker, do: say-something, with: { remark: Polo again! } }
  - { as: Cy Cole, do: say-something, with: { remark: What? } }
  - expect: { players: { Ann Abel: { score: 0 }, Bo Baker: { score: 1 }, Cy Cole: { score: 0 } } }
  - wait: 1h

  # Cy is too late.
  - { as: Cy Cole, do: say-something, with: { remark: Polo! } }
  - expect: { players: { Ann Abel: { score: 0 }, Bo Baker: { score: 1 }, Cy Cole: { score: -1 } } }
