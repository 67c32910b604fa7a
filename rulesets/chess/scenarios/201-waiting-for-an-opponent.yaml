title: White waits for Black, an empty side can be taken over, and there is no third side.
ruleset: chess
players: [Ann]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 }, refused: 201, because: no opponent }
  - { as: Bo, do: join }
  - { as: Cy, do: join, refused: 201 }
  - { as: Bo, do: move, with: { from: e7, to: e5 }, refused: 201 }
  - { as: Ann, do: leave }
  - { as: Cy, do: join }
  - expect: { turn: Cy, winners: [], players: { Bo: { side: black }, Cy: { side: white } } }
  - { as: Cy, do: move, with: { from: e2, to: e4 } }
  - expect: { turn: Bo }
