title: A player alone can win, and without an Address play goes on with no rule kept.
ruleset: dynasty
players: [Ann]
steps:
  - given: { rules: { 201: { text: Hats. } } }
  - { as: Ann, do: declare-victory, with: { grounds: Nobody else came. } }
  - { as: Ann, do: vote-on-declaration, with: { motion: 1, choice: for } }
  - wait: 12h
  - expect: { winners: [Ann], rules: { 201: { core: false } } }
  - wait: 7d
  - expect: { winners: [], rules: { 201: null } }
  - { as: Ann, do: ascend, with: { theme: Better late, playerWord: Elf, playersWord: Elves } }
  - expect: { theme: { words: [{ word: player, becomes: Elf }, { word: players, becomes: Elves }] } }
  - { as: Ann, do: ascend, with: { theme: Than never }, refused: 115 }
