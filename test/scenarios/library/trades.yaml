title: Both sides of a trade change hands, or neither does.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: currency }, { clause: item }, { clause: trades }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: buy-one-hat }
  - { as: Ann, do: offer-hats, with: { buyer: Ann, quantity: 1, price: 8 }, refused: 201, because: yourself }
  - { as: Ann, do: offer-hats, with: { buyer: Bo, quantity: 2, price: 8 }, refused: 201, because: that many }
  - { as: Ann, do: offer-hats, with: { buyer: Bo, quantity: 1, price: -8 }, refused: true }
  - { as: Ann, do: offer-hats, with: { buyer: Bo, quantity: 1, price: 21 } }
  - { as: Ann, do: offer-hats, with: { buyer: Bo, quantity: 1, price: 8 } }
  - { as: Ann, do: offer-hats, with: { buyer: Cy, quantity: 1, price: 9 } }
  - { as: Bo, do: accept-the-hats, with: { offer: 1 }, refused: 201 }
  - { as: Cy, do: accept-the-hats, with: { offer: 2 }, refused: 201, because: not made to you }
  - { as: Cy, do: call-off-the-offer-of-hats, with: { offer: 1 }, refused: 201, because: none of yours }
  - { as: Bo, do: call-off-the-offer-of-hats, with: { offer: 1 } }
  - { as: Bo, do: accept-the-hats, with: { offer: 2 } }
  - { as: Bo, do: accept-the-hats, with: { offer: 2 }, refused: true }
  - { as: Cy, do: accept-the-hats, with: { offer: 3 }, refused: 201 }
  - expect: { players: { Ann: { coins: 23, hats: 0 }, Bo: { coins: 12, hats: 1 }, Cy: { coins: 20, hats: 0 } } }
  - { as: Ann, do: buy-one-hat }
  - { as: Ann, do: leave }
  - { as: Cy, do: accept-the-hats, with: { offer: 3 }, refused: 201, because: has left }
