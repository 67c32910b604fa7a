title: Speaking scores a point and ends the turn.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Ref, do: speak, with: { words: Hello }, refused: 4 }
  - { as: Ann, do: speak, with: { words: Hello } }
  - expect: { turn: Bo, lastWords: Hello, players: { Ann: { score: 1 } } }
