title: The first player is the referee, and alone can hand the office over.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Ann, do: hand-over, with: { to: Ann }, refused: 1 }
  - { as: Ref, do: hand-over, with: { to: Ann } }
  - expect: { referee: Ann, turn: Bo }
