title: Once play has reached a player, they cannot change their place.
ruleset: suber-mail
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: set-surname, with: { surname: Young }, refused: 201 }
  - { as: Bo, do: set-surname, with: { surname: Young }, refused: 201 }
  - { as: Cy, do: set-surname, with: { surname: Young } }
