title: Ann buys a set, builds on it and ruins Bo, and a new game begins.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - { as: Ann, do: enter-roll, with: { first: 2, second: 2 } }
  - { as: Ann, do: buy }
  - { as: Ann, do: enter-roll, with: { first: 3, second: 5 } }
  - { as: Ann, do: finish-turn }
  - { as: Bo, do: enter-roll, with: { first: 2, second: 3 } }
  - { as: Bo, do: buy }
  - { as: Bo, do: offer-trade, with: { partner: Ann, give: Rope Yard, charge: 100 } }
  - { as: Ann, do: answer-trade, with: { trade: 1, answer: accept } }
  - { as: Bo, do: finish-turn }
  - expect: { players: { Ann: { cash: 420 }, Bo: { cash: 620 } } }
  - { as: Ann, do: build, with: { space: Net Walk } }
  - { as: Ann, do: build, with: { space: Rope Yard } }
  - { as: Ann, do: build, with: { space: Net Walk } }
  - { as: Ann, do: build, with: { space: Rope Yard } }
  - { as: Ann, do: build, with: { space: Net Walk } }
  - { as: Ann, do: build, with: { space: Rope Yard } }
  - { as: Ann, do: build, with: { space: Net Walk } }
  - { as: Ann, do: build, with: { space: Rope Yard } }
  - { as: Ann, do: enter-roll, with: { first: 2, second: 4 } }
  - { as: Ann, do: finish-turn }
  - { as: Bo, do: enter-roll, with: { first: 6, second: 6 } }
  - { as: Bo, do: buy }
  - { as: Bo, do: enter-roll, with: { first: 3, second: 3 } }
  - { as: Bo, do: buy }
  - { as: Bo, do: enter-roll, with: { first: 2, second: 3 } }
  - expect: { players: { Ann: { cash: 340 }, Bo: { cash: 70 } } }
  - { as: Bo, do: finish-turn }
  - { as: Ann, do: leave-jail }
  - { as: Ann, do: enter-roll, with: { first: 2, second: 4 } }
  - { as: Ann, do: finish-turn }
  - { as: Bo, do: enter-roll, with: { first: 5, second: 6 } }
  - expect: { players: { Bo: { cash: -10 } } }
  - { as: Bo, do: sell, with: { space: Guild Square } }
  - { as: Bo, do: finish-turn }
  - { as: Ann, do: enter-roll, with: { first: 3, second: 4 } }
  - { as: Ann, do: finish-turn }
  - { as: Bo, do: enter-roll, with: { first: 4, second: 4 } }
  - { as: Bo, do: enter-roll, with: { first: 2, second: 4 } }
  - expect: { winners: [Ann], players: { Ann: { cash: 410 }, Bo: { bankrupt: true } } }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - expect: { turn: Ann, players: { Bo: { bankrupt: false, cash: 600 } }, spaces: { Net Walk: { houses: 0 } } }
