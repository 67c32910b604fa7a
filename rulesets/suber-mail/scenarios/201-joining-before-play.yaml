title: Until the first proposal, the first turn goes to whoever comes first.
ruleset: suber-mail
players: [Cy]
steps:
  - { as: Bo, do: join }
  - expect: { turn: Bo }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: join }
  - expect: { turn: Bo }
