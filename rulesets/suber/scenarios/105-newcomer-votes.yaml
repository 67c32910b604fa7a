title: A player who joins during a vote must vote too.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: join }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: open } } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: adopted } } }
