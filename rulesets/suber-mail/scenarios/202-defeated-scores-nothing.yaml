title: A game can be set so that a defeat is a flat loss of 10.
ruleset: suber-mail
players: [Ann, Bo]
settings: { scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { players: { Ann: { score: -10 }, Bo: { score: 11 } } }
