title: A change still takes effect when another rule holds its number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 301: { text: Tea is at four. } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect:
      proposals: { 301: { status: adopted } }
      rules: { 301: { text: Tea is at four. }, 301a: { text: Hats are optional. } }
