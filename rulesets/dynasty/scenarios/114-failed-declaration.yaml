title: A Declaration pauses the queue until it fails, and its author must then wait.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: declare-victory, with: { grounds: I feel like it. } }
  - { as: Cy, do: propose, with: { kind: enact, text: Caps. }, refused: 114 }
  - wait: 13h
  - expect: { proposals: { 1: { status: open } } }
  - { as: Ann, do: vote-on-declaration, with: { motion: 1, choice: against } }
  - { as: Cy, do: vote-on-declaration, with: { motion: 1, choice: against } }
  - expect: { winners: [], declarations: { 1: { status: failed } }, proposals: { 1: { status: adopted } } }
  - { as: Bo, do: declare-victory, with: { grounds: Please. }, refused: 114 }
