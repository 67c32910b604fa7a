title: A deal needs enough cards. A newcomer draws a hand, and a leaver's goes back.
ruleset: cards
players: [Ann, Bo]
settings: { copies: 20 }
steps:
  - { as: Ann, do: deal, refused: 3 }
  - { as: Ann, do: create-card, with: { sort: action, title: Windfall, parts: [{ clause: when-played, points: 10 }] } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: deal }
  - expect: { deckSize: 9, turn: Ann }
  - { as: Cy, do: join }
  - expect: { deckSize: 4, players: { Ann: { held: 6 }, Cy: { held: 5 } } }
  - { as: Cy, do: leave }
  - { as: Cy, do: join }
  - expect: { deckSize: 9, players: { Cy: { held: 0 } } }
