title: If everyone chooses to start afresh, scores go back to nothing and the rules stand.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 99 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: play-on, with: { how: afresh } }
  - { as: Bo, do: play-on, with: { how: continue } }
  - expect: { winners: [Ann] }
  - { as: Bo, do: play-on, with: { how: afresh } }
  - expect: { winners: [], players: { Ann: { score: 0 } }, rules: { 301: { mutable: true } } }
