title: Rules, proposals, winners and the hall's own books cannot be set by hand.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - as: Ann
    do: set-by-hand
    with: { correction: { table: rules, row: 109, field: mutable, value: true }, under: 101 }
    refused: true
  - as: Ann
    do: set-by-hand
    with: { correction: { table: proposals, row: 301, field: status, value: adopted }, under: 101 }
    refused: true
  - { as: Ann, do: set-by-hand, with: { correction: { field: winners, value: [Ann] }, under: 101 }, refused: true }
  - { as: Ann, do: set-by-hand, with: { correction: { field: judge, value: Ann }, under: 101 }, refused: true }
  - { as: Ann, do: set-by-hand, with: { correction: { field: circuits, value: 2 }, under: 101 }, refused: true }
  - as: Ann
    do: set-by-hand
    with: { correction: { row: Ann, field: score, value: lots }, under: 101 }
    refused: true
  - { as: Ann, do: set-by-hand, with: { correction: { row: Zed, field: score, value: 1 }, under: 101 }, refused: true }
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: score, value: 1 }, under: 101 } }
  - as: Ann
    do: set-by-hand
    with: { correction: { table: bookings, row: 1, field: status, value: settled }, under: 101 }
    refused: true
