title: Two proposals in the queue, and three in a day.
ruleset: dynasty
players: [Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Caps. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Wigs. }, refused: 106, because: in the queue }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Wigs. } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Veils. }, refused: 106, because: for now }
  - wait: 24h
  - { as: Bo, do: propose, with: { kind: enact, text: Veils. } }
