title: The throw after a change to the die follows the changed rule.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 202, slots: { dice: physical, sides: 20 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 20 } }
  - expect: { turn: Bo, players: { Ann: { score: 20 } } }
