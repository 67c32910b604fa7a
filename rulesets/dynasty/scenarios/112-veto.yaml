title: The Emperor's veto beats a quorum.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: veto }, refused: 112 }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: veto } }
  - expect: { proposals: { 1: { status: defeated } } }
