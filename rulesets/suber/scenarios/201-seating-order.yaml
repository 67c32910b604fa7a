title: Play goes round in the order given, from no points.
ruleset: suber
players: [Cy, Ann, Bo]
steps:
  - expect: { turn: Cy, players: { Cy: { score: 0 }, Ann: { score: 0 }, Bo: { score: 0 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 201 }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Ann }
  - given: { turn: Bo }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Cy }
