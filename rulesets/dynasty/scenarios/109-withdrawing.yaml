title: An author's vote against kills a proposal, which fails when it is the oldest.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Caps. } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for }, refused: true }
  - expect: { proposals: { 2: { status: open } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: against } }
  - expect: { proposals: { 1: { status: defeated }, 2: { status: defeated } } }
