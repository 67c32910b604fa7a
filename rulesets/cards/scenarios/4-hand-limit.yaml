title: A turn ends with at most five cards, and an empty deck takes the discards.
ruleset: cards
players: [Ann, Bo]
steps:
  - given:
      {
        rules:
          {
            10: { title: Hat, text: A fine hat., card: thing },
            11: { title: Gust, text: Destroy a Thing of the target's., card: action },
          },
      }
  - given:
      {
        printed: [10, 11],
        dealt: true,
        turn: Ann,
        players: { Ann: { hand: [10, 10, 10, 10, 10, 11] }, Bo: { hand: [10] } },
      }
  - { as: Bo, do: discard, with: { card: 10 }, refused: 4 }
  - { as: Ann, do: finish, refused: 4 }
  - { as: Ann, do: discard, with: { card: 11 } }
  - { as: Ann, do: finish }
  - expect: { turn: Bo, discards: [], players: { Bo: { hand: [10, 11] } } }
