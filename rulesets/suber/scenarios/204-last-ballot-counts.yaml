title: The reward follows a player's last ballot, even the author's.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { players: { Ann: { score: 10 }, Bo: { score: 0 } } }
