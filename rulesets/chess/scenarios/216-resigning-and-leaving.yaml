title: Whoever resigns, or leaves a game under way, loses.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: e2, to: e4 } }
  - { as: Ann, do: resign }
  - expect: { winners: [Bo] }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - { as: Bo, do: leave }
  - expect: { winners: [Ann] }
