title: Auctions
group: Money and things
about: Lots go to the highest bidder. Other sentences can make a new lot, or say what happens when a lot is sold.
form:
  currency: { label: Bids are in, is: unit, initial: coins }
  wait: { label: The top bid must stand for, is: duration, initial: 24 hours }
  sellers:
    label: Players can auction their own goods
    initial: "yes"
    options:
      "yes":
        label: "Yes"
        says: A player may put up one of their {goods} as a lot, and take it back until someone bids.
        means: |
          A player may “auction one of your {goods}”:
          - The player pays 1 {goods}.
          - There is a new lot.
          - The new lot's seller becomes the player.
          - The new lot's description becomes “One of the seller's {goods}”.
          A player may “take back a lot”:
          - They choose a lot.
          - Only if the player is the lot's seller and the lot's bidder is nobody, or else they are told “Only its seller can, before any bid.”.
          - The player gains 1 {goods}.
          - The lot is removed.
          When a lot is sold, if the lot's seller is not nobody, the lot's bidder gains 1 {goods}.
      "no": { label: "No: only other rules make lots" }
  goods: { label: What they sell, is: unit, initial: hats }
text: >-
  Lots are sold by auction, for {currency}. A bid must beat the last, and is held until it is beaten. When the top bid
  has stood for {wait}, the lot goes to its bidder, and the bid to its seller if it has one. A seller cannot bid on
  their own lot, and a bid stands even if its bidder leaves. {sellers}
sentences: |
  There is a table of “lots”, each called a “lot”.
  Each lot has some text called “description”.
  Each lot has a player called “seller”.
  Each lot has a number called “top bid”.
  Each lot has a player called “bidder”.
  Each lot has a time called “closing time”.

  A player may “bid”:
  - They choose a lot.
  - They choose a number as the “amount”.
  - Only if the player is not the lot's seller, or else they are told “You cannot bid on your own lot.”.
  - Only if the amount is more than the lot's top bid, or else they are told “You must bid more than {the lot's top bid}.”.
  - The lot's bidder gains the lot's top bid in {currency}.
  - The player pays the amount in {currency}.
  - The lot's top bid becomes the amount.
  - The lot's bidder becomes the player.
  - The lot's closing time becomes {wait} from now.
  - After {wait} without this happening again, the lot is sold and the lot is removed.

  For a lot to be “sold”:
  - Everyone is told “{the lot's bidder} wins {the lot}, with a bid of {the lot's top bid}.”.
  - The lot's seller gains the lot's top bid in {currency}.
  {sellers}
