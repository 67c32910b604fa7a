title: A deferential vote follows the Emperor's, whenever that is cast.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: deferential } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: deferential }, refused: 111 }
  - wait: 12h
  - expect: { proposals: { 1: { status: open } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: against } }
  - expect: { proposals: { 1: { status: defeated, tally: { for: 1, against: 2 } } } }
