title: From a blank deck to 20 points, and a fresh start with the same cards.
ruleset: cards
players: [Ann, Bo]
settings: { copies: 12 }
steps:
  - { as: Ann, do: create-card, with: { sort: action, title: Windfall, parts: [{ clause: when-played, points: 10 }] } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: deal }
  - { as: Ann, do: play, with: { card: 10 } }
  - { as: Ann, do: finish }
  - { as: Bo, do: play, with: { card: 10 } }
  - { as: Bo, do: finish }
  - { as: Ann, do: play, with: { card: 10 } }
  - expect: { winners: [Ann], players: { Ann: { score: 20 }, Bo: { score: 10 } } }
  - { as: Ann, do: play-on, with: { how: afresh } }
  - { as: Bo, do: play-on, with: { how: afresh } }
  - expect: { deckSize: 12, turn: null }
  - { as: Bo, do: deal }
  - expect: { turn: Ann, players: { Ann: { score: 0, held: 6 } } }
