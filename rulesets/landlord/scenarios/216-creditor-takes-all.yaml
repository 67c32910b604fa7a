title: A bankrupt player's creditor takes everything, and play goes on without them.
ruleset: landlord
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - given: { spaces: { Eel Alley: { owner: Ann } } }
  - given: { spaces: { North Ferry: { owner: Bo } } }
  - given: { players: { Ann: { cash: 11 } } }
  - { as: Ann, do: enter-roll, with: { first: 4, second: 5 } }
  - expect:
      turn: Bo
      winners: []
      players: { Ann: { bankrupt: true, cash: 0 }, Bo: { cash: 611 } }
      spaces: { Eel Alley: { owner: Bo } }
  - given: { thrown: true }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - given: { thrown: true }
  - { as: Cy, do: finish-turn }
  - expect: { turn: Bo }
  - { as: Bo, do: leave }
  - expect: { winners: [Cy], spaces: { Eel Alley: { owner: null } } }
