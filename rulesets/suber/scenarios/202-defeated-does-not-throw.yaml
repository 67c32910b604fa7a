title: A game can be set so that a defeat earns no throw.
ruleset: suber
players: [Ann, Bo]
settings: { dice: physical, scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ann, do: roll, with: { face: 4 }, refused: 202 }
  - expect: { turn: Bo, players: { Ann: { score: -10 } } }
