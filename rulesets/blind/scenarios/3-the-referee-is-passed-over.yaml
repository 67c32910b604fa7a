title: Turns go round without the referee.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Bo, do: pass, refused: 3 }
  - { as: Ann, do: pass }
  - { as: Bo, do: pass }
  - expect: { turn: Ann }
