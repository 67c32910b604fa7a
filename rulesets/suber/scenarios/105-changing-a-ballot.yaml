title: A ballot can be changed until the last one is in.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: open } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against }, refused: 105 }
  - expect: { proposals: { 301: { status: adopted } } }
