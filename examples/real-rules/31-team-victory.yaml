# After a rule of a webDiplomacy forum game.
title: A team of at most half the table adds up its scores, and needs half as much again as its members would apart.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole, Di Dunn]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Alliances
      parts:
        - { clause: points, reward: 0 }
        - { clause: win-condition, condition: that player has at least 100 points and that player's team is no team }
        - { clause: teams, size: half of the number of players }
        - |
          To work out the “pool” of a team, the answer is the total score among the team's members.
          To work out the “target” of a team, the answer is 150% of (100 times the number of the team's members).
          Whenever it becomes true of a team that the number of that team's members is at least 1 and the pool of that team is at least the target of that team, the game is won by that team's members.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 1, choice: for } }
  - { as: Di Dunn, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann Abel, do: found-a-team, with: { teamName: Owls } }
  - { as: Bo Baker, do: join-a-team, with: { team: Owls } }
  - { as: Cy Cole, do: join-a-team, with: { team: Owls }, refused: 201, because: That team is full }

  # Two members need 300 between them. Ann's 200 no longer wins alone.
  - given: { players: { Ann Abel: { score: 200 }, Bo Baker: { score: 98 } } }
  - as: Bo Baker
    do: propose
    with: { kind: one-off, parts: The player named “Bo Baker” gains 1 point. }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 2, choice: for } }
  - { as: Di Dunn, do: vote, with: { proposal: 2, choice: for } }
  - expect: { winners: [], players: { Bo Baker: { score: 99 } } }
  - { as: Cy Cole, do: propose, with: { kind: one-off, parts: Each player gains 1 point. } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 3, choice: for } }
  - { as: Di Dunn, do: vote, with: { proposal: 3, choice: for } }
  - expect: { winners: [Ann Abel, Bo Baker] }
