title: Power is handed over by an amendment, and falls to the first player when its holder leaves.
ruleset: dictator
players: [Ann]
steps:
  - expect: { dictator: Ann }
  - { as: Bo, do: join }
  - { as: Bo, do: hand-over, with: { heir: Bo }, refused: 1 }
  - { as: Ann, do: hand-over, with: { heir: Bo } }
  - said: Rule 1 is amended
  - expect: { dictator: Bo }
  - { as: Bo, do: leave }
  - { as: Bo, do: join }
  - expect: { dictator: Ann }
