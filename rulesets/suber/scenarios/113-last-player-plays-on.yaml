title: The last player left does not win by that alone, and can play on.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: forfeit }
  - expect: { turn: Bo, winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo, proposals: { 301: { status: adopted } } }
