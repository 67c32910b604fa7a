title: Each player who reaches a goal wins in turn.
ruleset: agora
players: [Ann, Bo]
steps:
  - given:
      rules:
        201:
          parts:
            - "A player may “train”: the player gains 1 strength."
            - { clause: win-condition, condition: that player's strength is at least 4 }
  - { as: Ann, do: train }
  - { as: Bo, do: train }
  - expect: { winners: [Ann] }
  - wait: 3d
  - expect: { winners: [Bo], players: { Ann: { wins: 1 }, Bo: { wins: 1 } } }
