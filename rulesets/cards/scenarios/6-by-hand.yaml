title: A card in words is carried out by its player, and points so given can be challenged.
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
      { printed: [10, 11], dealt: true, turn: Ann, players: { Ann: { hand: [11] }, Bo: { inPlay: [10], hand: [10] } } }
  - { as: Ann, do: carry-out, with: { card: 11, player: Bo, deed: miss }, refused: 6 }
  - { as: Ann, do: aim, with: { card: 11, target: Bo } }
  - { as: Ann, do: carry-out, with: { card: 11, player: Bo, deed: destroy, thing: 10 } }
  - { as: Ann, do: carry-out, with: { card: 11, player: Bo, deed: steal } }
  - { as: Ann, do: carry-out, with: { card: 11, player: Ann, deed: points, amount: 20 } }
  - { as: Bo, do: challenge, with: { booking: 1, why: It says no such thing. } }
  - expect: { winners: [], discards: [10], players: { Ann: { score: 0, hand: [10] }, Bo: { inPlay: [], hand: [] } } }
