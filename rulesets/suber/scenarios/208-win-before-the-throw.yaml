title: A player who reaches the goal by dissent wins before a physical die is thrown.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - given:
      rules: { 203: { slots: { threshold: majority } } }
      players: { Ann: { score: 99 }, Cy: { score: 90 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ann, do: roll, with: { face: 6 }, refused: 208 }
  - expect: { winners: [Cy] }
