# After a rule of Lojban's IRC game (310).
title: Naming Eris in a proposal is worth a point to its author, win or lose.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Hail Eris
      parts:
        - { clause: points, reward: 0 }
        - When a proposal is made, if the text of the proposal mentions “Eris” or the title of the proposal mentions “Eris”, the proposal's author gains 1 point.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: "Hail Eris! All hail Eris!" } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - expect: { proposals: { 2: { status: defeated } }, players: { Bo Baker: { score: 1 } } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: The apple is Eris's. } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: for } }
  - expect: { proposals: { 3: { status: adopted } }, players: { Ann Abel: { score: 1 } } }

  # Her name inside another word does not count.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Cherish the rules. } }
  - { as: Ann Abel, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 4, choice: for } }
  - expect: { players: { Bo Baker: { score: 1 } } }
