title: A new rule about rent prevails only once the old one is mutable.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { thrown: true }
  - given: { spaces: { Tar Lane: { owner: Ann } } }
  - as: Ann
    do: propose
    with: { kind: enact, parts: ["To work out the rent of a space, the answer is 5."] }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Bo: { cash: 582 } } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 208 } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - given: { turn: Bo, players: { Bo: { at: [1, 1] } } }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Bo: { cash: 577 } } }
