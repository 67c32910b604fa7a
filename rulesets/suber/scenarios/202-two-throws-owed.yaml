title: In a game without turns, one player's throw does not displace another's.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { rules: { 201: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: roll, with: { face: 2 } }
  - { as: Bo, do: roll, with: { face: 5 } }
  - expect: { players: { Ann: { score: 2 }, Bo: { score: 5 } } }
