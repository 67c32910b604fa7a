title: Once voting opens, the wording cannot be edited.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: revise, with: { proposal: 301, kind: enact, text: Ann rules. }, refused: 106 }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 301: { text: Hats are optional. } } }
