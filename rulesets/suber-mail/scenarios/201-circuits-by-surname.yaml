title: Circuits are counted in alphabetical order.
ruleset: suber-mail
players: [Bo, Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: unanimous } } } }
  - { as: Bo, do: propose, with: { kind: enact, text: No whistling. } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - expect: { rules: { 203: { slots: { threshold: majority } } } }
