title: The author of a defeated proposal still throws.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ann, do: roll, with: { face: 4 } }
  - expect: { players: { Ann: { score: -6 } } }
