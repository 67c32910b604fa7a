title: If rule 105 loses its exception, an overdue vote can still be finished.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true }
steps:
  - given: { rules: { 105: { slots: { absences: false } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - wait: 48h
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: adopted } } }
