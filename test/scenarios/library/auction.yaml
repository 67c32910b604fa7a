title: A bid is held until it is beaten, and the one that stands for the whole wait buys the lot.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, parts: [{ clause: currency }, { clause: item }, { clause: auction }] }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: auction-one-of-your-hats, refused: 201 }
  - given: { players: { Ann: { hats: 2 } } }
  - { as: Ann, do: auction-one-of-your-hats }
  - { as: Bo, do: take-back-a-lot, with: { lot: 1 }, refused: 201, because: Only its seller }
  - { as: Ann, do: take-back-a-lot, with: { lot: 1 } }
  - { as: Ann, do: auction-one-of-your-hats }
  - { as: Ann, do: bid, with: { lot: 2, amount: 1 }, refused: 201, because: your own lot }
  - { as: Bo, do: bid, with: { lot: 2, amount: 21 }, refused: 201 }
  - { as: Bo, do: bid, with: { lot: 2, amount: 15 } }
  - { as: Bo, do: bid, with: { lot: 2, amount: 16 } }
  - { as: Ann, do: take-back-a-lot, with: { lot: 2 }, refused: 201, because: before any bid }
  - wait: 23h
  - { as: Cy, do: bid, with: { lot: 2, amount: 16 }, refused: 201, because: more than 16 }
  - { as: Cy, do: bid, with: { lot: 2, amount: 17 } }
  - wait: 23h
  - expect: { players: { Ann: { coins: 20, hats: 1 }, Bo: { coins: 20 }, Cy: { coins: 3, hats: 0 } } }
  - wait: 1h
  - said: Cy wins lot 2, with a bid of 17
  - expect: { players: { Ann: { coins: 37, hats: 1 }, Cy: { coins: 3, hats: 1 } }, lots: { 2: null } }
  # Leaving does not undo a bid.
  - { as: Ann, do: auction-one-of-your-hats }
  - { as: Bo, do: bid, with: { lot: 3, amount: 5 } }
  - { as: Bo, do: leave }
  - wait: 24h
  - { as: Bo, do: join }
  - expect: { players: { Ann: { coins: 42, hats: 0 }, Bo: { coins: 15, hats: 1 } } }
