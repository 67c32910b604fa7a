title: A defeated amendment does not stop the rule relaxing.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { circuits: 1, turn: Bo }
  - { as: Bo, do: propose, with: { kind: amend, rule: 203 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: majority } } } }
