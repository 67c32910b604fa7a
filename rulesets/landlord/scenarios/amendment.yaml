title: A majority transmutes the rule on wages and raises the wage, and a sentence makes the Park pay.
ruleset: landlord
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - { as: Ann, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Ann, do: propose, with: { kind: transmute, rule: 206 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 2 } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 206, slots: { wage: 200 } } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - given: { players: { Cy: { at: [3, 1] } } }
  - { as: Cy, do: enter-roll, with: { first: 1, second: 2 } }
  - expect: { players: { Cy: { cash: 800 } } }
  - as: Cy
    do: propose
    with:
      kind: enact
      parts:
        - When a player lands on a space, if the space's type is “park”, the player gains 25 crowns.
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: for } }
  - { as: Ann, do: enter-roll, with: { first: 4, second: 5 } }
  - expect: { players: { Ann: { cash: 625 } } }
