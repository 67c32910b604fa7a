title: Play waits for a second player, and goes on when the mover leaves.
ruleset: crescent
players: [Ann]
steps:
  - { as: Ann, do: name-station, with: { station: Bank }, refused: 1 }
  - { as: Bo, do: join }
  - { as: Cy, do: join }
  - { as: Bo, do: name-station, with: { station: Bank }, refused: 1 }
  - { as: Ann, do: name-station, with: { station: Bank } }
  - { as: Bo, do: leave }
  - expect: { turn: Cy }
