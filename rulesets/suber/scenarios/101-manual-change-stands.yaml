title: A manual change stands once all the others accept it, or the time to challenge it is up.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: score, value: 5 }, under: 210 } }
  - { as: Ann, do: accept-booking, with: { booking: 1 }, refused: 101, because: the others }
  - { as: Bo, do: accept-booking, with: { booking: 1 } }
  - { as: Bo, do: accept-booking, with: { booking: 1 }, refused: 101, because: already }
  - expect: { players: { Ann: { score: 5 } }, bookings: { 1: { status: made } } }
  - { as: Cy, do: accept-booking, with: { booking: 1 } }
  - { as: Cy, do: challenge, with: { booking: 1, why: I was hasty. }, refused: 101, because: too late }
  - { as: Bo, do: set-by-hand, with: { correction: { row: Bo, field: score, value: 3 }, under: 210 } }
  - wait: 71h
  - expect: { bookings: { 1: { status: settled }, 2: { status: made } } }
  - wait: 1h
  - { as: Cy, do: challenge, with: { booking: 2, why: I was away. }, refused: 101, because: too late }
  - expect: { players: { Ann: { score: 5 }, Bo: { score: 3 } } }
