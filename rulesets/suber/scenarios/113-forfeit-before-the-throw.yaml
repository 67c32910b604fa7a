title: A player can forfeit instead of throwing the die.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: forfeit }
  - expect: { turn: Bo, rules: { 301: { mutable: true } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
