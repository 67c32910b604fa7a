title: It takes 200 points to win, and 199 are not enough.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - given: { players: { Ann: { score: 189 }, Bo: { score: 189 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { winners: [Bo] }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 208 }
