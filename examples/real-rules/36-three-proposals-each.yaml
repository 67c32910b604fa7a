# After a rule of stolksdorf/nomic-17aug2015 (107).
title: When every player has had three proposals decided, the leader wins.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: The end
      parts:
        - { clause: points, reward: 10 }
        - To work out the “attempts” of a player, the answer is the number of the proposals for which that proposal's author is the player and that proposal's status is not “open”.
        - clause: final-score
          condition: it is true of all the players that the attempts of that player is at least 3
          measure: points
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be kind. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be brief. } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be rude. } }
  - { as: Ann Abel, do: vote, with: { proposal: 4, choice: against } }
  - { as: Bo Baker, do: vote, with: { proposal: 4, choice: for } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be loud. } }
  - { as: Ann Abel, do: vote, with: { proposal: 5, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 5, choice: against } }

  # Ann has had her three. Bo's third breaks the tie.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be bold. } }
  - expect: { winners: [] }
  - { as: Ann Abel, do: vote, with: { proposal: 6, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 6, choice: for } }
  - expect: { winners: [Bo Baker], players: { Ann Abel: { score: 10 }, Bo Baker: { score: 20 } } }
