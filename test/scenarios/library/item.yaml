title: An item is bought at its price, and sold back only where the shop buys it.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts:
          [
            { clause: currency, start: 11 },
            { clause: item, price: 5 plus the player's hats, resale: "yes" },
            { clause: item, item: egg, items: eggs, price: 1 },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: sell-one-hat, refused: 201 }
  - { as: Ann, do: buy-one-hat }
  - { as: Ann, do: buy-one-hat }
  - { as: Ann, do: buy-one-egg, refused: 201 }
  - { as: Ann, do: sell-one-hat }
  - { as: Ann, do: buy-one-egg }
  - { as: Ann, do: sell-one-egg, refused: true }
  - expect: { players: { Ann: { coins: 1, hats: 1, eggs: 1 }, Bo: { coins: 11, hats: 0 } } }
