title: It takes 100 points to win, and 99 are not enough.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { players: { Ann: { score: 95 }, Bo: { score: 95 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 4 } }
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: roll, with: { face: 5 } }
  - expect: { winners: [Bo] }
