# After a rule of Infinite Nomic, round 6.
title: A one-of-a-kind module goes under the hammer, and a bid unbeaten for a day takes it.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Modules
      parts:
        - { clause: currency, name: credits, start: 20 }
        - { clause: auction, currency: credits, wait: 24 hours, sellers: "no" }
        - |
          There is a table of “modules”, each called a “module”.
          Each module has a player called “owner”.
          Each lot has a module called “prize”.
          For a module to be “made unique”:
          - There is a new lot.
          - The new lot's prize becomes the module.
          When a lot is sold, the lot's prize's owner becomes the lot's bidder.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }

  # A later proposal creates two modules. Only the unique one is auctioned.
  - as: Bo Baker
    do: propose
    with:
      kind: one-off
      parts:
        - There is a new module called “Cargo Bay”.
        - There is a new module called “Warp Core” and the new module is made unique.
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - expect: { lots: { 1: { prize: Warp Core, topBid: 0 }, 2: null } }
  - { as: Ann Abel, do: bid, with: { lot: 1, amount: 5 } }
  - wait: 23h
  - { as: Bo Baker, do: bid, with: { lot: 1, amount: 5 }, refused: 201, because: more than 5 }
  - { as: Bo Baker, do: bid, with: { lot: 1, amount: 21 }, refused: 201 }
  - { as: Bo Baker, do: bid, with: { lot: 1, amount: 8 } }

  # The new bid starts the day afresh.
  - wait: 23h
  - expect: { modules: { Warp Core: { owner: null } } }
  - wait: 1h
  - said: Bo Baker wins
  - expect:
      modules: { Warp Core: { owner: Bo Baker } }
      lots: { 1: null }
      players: { Ann Abel: { credits: 20 }, Bo Baker: { credits: 12 } }
