title: The state has an empty list of winners even when no rule keeps one.
ruleset: minimum
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 101 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - expect: { winners: [] }
