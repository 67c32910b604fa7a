title: Any amendment, even in the last turn of the second circuit, stops the rule relaxing.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { circuits: 1, turn: Bo }
  - { as: Bo, do: propose, with: { kind: amend, rule: 203 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { circuits: 2, rules: { 203: null, 301: { slots: { threshold: unanimous } } } }
