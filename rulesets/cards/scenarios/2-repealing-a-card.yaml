title: A repealed card leaves every pile, and is replaced in a hand.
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
        players: { Ann: { hand: [10, 11] }, Bo: { inPlay: [10] } },
        deck: [10, 11, 11],
        discards: [10],
      }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 10 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { deck: [11], discards: [], players: { Ann: { hand: [11, 11] }, Bo: { inPlay: [] } } }
