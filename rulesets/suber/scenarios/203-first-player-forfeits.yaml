title: Circuits are still counted after the first player has gone.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: forfeit }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: No whistling. } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 304, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: unanimous } } } }
  - { as: Cy, do: propose, with: { kind: enact, text: Cats may watch. } }
  - { as: Bo, do: vote, with: { proposal: 305, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 305, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: majority } } } }
