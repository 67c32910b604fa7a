title: A vote stays open until everyone has voted, the proposer too.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Ann, proposals: { 301: { status: open } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo, proposals: { 301: { status: defeated } } }
