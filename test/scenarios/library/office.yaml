title: An office falls vacant when its holder resigns or leaves, and anyone can then claim it.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: office, holder: the player named “Bo” }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { speaker: Bo }
  - { as: Ann, do: resign-as-speaker, refused: 201, because: not the Speaker }
  - { as: Ann, do: claim-the-office-of-speaker, refused: 201, because: not vacant }
  - { as: Bo, do: resign-as-speaker }
  - { as: Ann, do: claim-the-office-of-speaker }
  - expect: { speaker: Ann }
  - { as: Ann, do: leave }
  - expect: { speaker: null }
