title: The number of a repealed rule is never used again.
ruleset: minimum
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 202 } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Ann, do: vote, with: { proposal: 4, choice: for } }
  - expect: { rules: { 202: null, 203: { text: Socks must match. } } }
