title: A player passes only in turn.
ruleset: fork
players: [Ann, Bo]
steps:
  - { as: Bo, do: pass, refused: 1 }
  - { as: Ann, do: pass }
  - expect: { turn: Bo }
