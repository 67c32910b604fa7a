title: A challenge takes away a new row, or a new tracker.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: start-tracker, with: { name: Sunk, keptFor: table, table: Ships, holds: flag, under: 101 } }
  - as: Ann
    do: set-by-hand
    with: { correction: { table: ships, row: Argo, field: sunk, value: true }, under: 101 }
  - { as: Bo, do: challenge, with: { booking: 2, why: There is no such ship. } }
  - expect: { ships: { Argo: null } }
  - { as: Bo, do: challenge, with: { booking: 1, why: No rule has ships. } }
  - expect: { ships: null }
