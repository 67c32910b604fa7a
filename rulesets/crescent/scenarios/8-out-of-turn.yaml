title: Anyone may propose, a majority ends the vote, and the turn stays where it is.
ruleset: crescent
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: propose, with: { kind: repeal, rule: 3 } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - expect: { turn: Ann }
  - { as: Ann, do: name-station, with: { station: Bank } }
  - { as: Bo, do: name-station, with: { station: Bank } }
