title: Each player has a piece, which moves within its reach and stays on the map.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: map, width: 4, height: 3, reach: 2 }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - given: { pieces: { 1: { x: 1, y: 1 }, 2: { x: 4, y: 3 } } }
  - { as: Ann, do: move-your-piece, with: { direction: west, distance: 1 }, refused: 201, because: off the map }
  - { as: Ann, do: move-your-piece, with: { direction: south, distance: 1 }, refused: 201, because: off the map }
  - { as: Bo, do: move-your-piece, with: { direction: east, distance: 1 }, refused: 201, because: off the map }
  - { as: Bo, do: move-your-piece, with: { direction: north, distance: 1 }, refused: 201, because: off the map }
  - { as: Ann, do: move-your-piece, with: { direction: east, distance: 3 }, refused: 201, because: too far }
  - { as: Ann, do: move-your-piece, with: { direction: north, distance: 2 } }
  - said: Ann lands on (1, 3)
  - { as: Ann, do: move-your-piece, with: { direction: east, distance: 1 }, refused: 201 }
  - wait: 1d
  - { as: Ann, do: move-your-piece, with: { direction: east, distance: 1 } }
  - { as: Bo, do: leave }
  - { as: Bo, do: join }
  - { as: Cy, do: join }
  - expect: { pieces: { 1: { owner: Ann, x: 2, y: 3 }, 2: { owner: Bo, x: 4, y: 3 }, 3: { owner: Cy }, 4: null } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 201, parts: [{ clause: map, width: 1, height: 1 }] } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for } }
  - expect: { pieces: { 1: { x: 1, y: 1 }, 2: { x: 1, y: 1 } } }
