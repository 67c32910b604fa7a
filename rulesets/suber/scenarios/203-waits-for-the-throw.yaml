title: The second circuit is not over until its last die is thrown.
ruleset: suber
players: [Ann]
settings: { dice: physical }
steps:
  - given: { circuits: 1 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: unanimous } } } }
  - { as: Ann, do: roll, with: { face: 1 } }
  - expect: { rules: { 203: { slots: { threshold: majority } } } }
