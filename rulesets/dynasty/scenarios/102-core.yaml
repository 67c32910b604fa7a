title: A proposal can put a rule in the core, and a dynastic rule prevails over the core.
ruleset: dynasty
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., standing: core } }
  - { as: Ann, do: propose, with: { kind: enact, parts: A player may always propose a rule change. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - wait: 12h
  - expect: { rules: { 201: { core: true }, 202: { core: false } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Caps. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Wigs. } }
