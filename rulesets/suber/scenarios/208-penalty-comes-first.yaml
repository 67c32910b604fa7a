title: The penalty for a defeat is taken before the throw can win.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - expect: { winners: [] }
  - given: { turn: Ann, players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { winners: [Ann] }
