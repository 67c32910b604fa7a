title: The rules can still be changed once the rule about proposing is repealed.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { thrown: true }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 104 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - expect: { rules: { 104: null, 218: { mutable: true } } }
