# After a rule of audiodude/tiny-nomic (“ROULETTE”).
title: One adopted proposal in sixteen, by chance, passes every score to the next seat.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
seed: 3
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Roulette
      parts:
        - { clause: points, reward: 0 }
        - |
          When a proposal is adopted, if a chance of 1 in 16 comes up:
          - Everyone is told “Roulette! Every score moves one seat on.”.
          - For each of the players, that player's incoming score becomes (the one before that player among the players)'s score.
          - For each of the players, that player's score becomes that player's incoming score.
          Each player has a number called “incoming score”, which is not shown.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 1, choice: for } }
  - given: { players: { Ann Abel: { score: 10 }, Bo Baker: { score: 20 }, Cy Cole: { score: 30 } } }

  # With this seed the chance misses the first time, and comes up the second.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be kind. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 2, choice: for } }
  - expect: { players: { Ann Abel: { score: 10 }, Bo Baker: { score: 20 }, Cy Cole: { score: 30 } } }

  # A defeat does not spin the wheel.
  - { as: Cy Cole, do: propose, with: { kind: enact, text: Be rude. } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: against } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: against } }
  - { as: Cy Cole, do: vote, with: { proposal: 3, choice: for } }
  - expect: { players: { Ann Abel: { score: 10 }, Bo Baker: { score: 20 }, Cy Cole: { score: 30 } } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be brief. } }
  - { as: Ann Abel, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 4, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 4, choice: for } }
  - said: Roulette!
  - expect: { players: { Ann Abel: { score: 30 }, Bo Baker: { score: 10 }, Cy Cole: { score: 20 } } }
