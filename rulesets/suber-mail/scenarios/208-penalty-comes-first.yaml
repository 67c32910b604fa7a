title: A defeated proposer does not win on the way to paying the penalty.
ruleset: suber-mail
players: [Ann, Bo, Cy]
steps:
  - given: { players: { Ann: { score: 195 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { winners: [], players: { Ann: { score: 192 } } }
  - given: { turn: Ann }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - expect: { winners: [Ann] }
