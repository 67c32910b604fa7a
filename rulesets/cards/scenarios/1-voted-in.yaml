title: A card is a rule that is voted in. A player alone needs no other vote.
ruleset: cards
players: [Ann]
steps:
  - { as: Ann, do: create-card, with: { sort: thing, title: Hat, text: A fine hat. } }
  - expect: { rules: { 10: { title: Hat, card: thing } } }
  - { as: Bo, do: join }
  - { as: Bo, do: create-card, with: { sort: action, title: Gust, text: Whoosh. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - expect: { rules: { 11: null }, deckSize: 4 }
