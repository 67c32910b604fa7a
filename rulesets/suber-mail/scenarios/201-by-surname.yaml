title: Play goes by the last word of each name.
ruleset: suber-mail
players: [Ann Cole, Bo van Abel, Cy Baker]
steps:
  - expect: { turn: Bo van Abel }
  - { as: Ann Cole, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 201 }
  - { as: Bo van Abel, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann Cole, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo van Abel, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy Baker, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Cy Baker }
