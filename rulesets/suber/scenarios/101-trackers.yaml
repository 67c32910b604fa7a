title: A prose rule can have a column, a counter and a table, which go dormant when it is repealed.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: "Players own hats and ships, and there is a pot." } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: start-tracker, with: { name: Gold hats, under: 301 } }
  - { as: Bo, do: start-tracker, with: { name: gold hats, under: 301 }, refused: true, because: once kept }
  - { as: Ann, do: start-tracker, with: { name: Pot, keptFor: game, under: 301 } }
  - as: Ann
    do: start-tracker
    with: { name: Captain, keptFor: table, holds: player, under: 301 }
    refused: 101
    because: Give the table a name
  - { as: Ann, do: start-tracker, with: { name: Captain, keptFor: table, table: Ships, holds: player, under: 301 } }
  - { as: Ann, do: set-by-hand, with: { correction: { row: Bo, field: goldHats, value: 2 }, under: 301 } }
  - { as: Ann, do: set-by-hand, with: { correction: { field: pot, value: 7 }, under: 301 } }
  - as: Ann
    do: set-by-hand
    with: { correction: { table: ships, row: Argo, field: captain, value: Bo }, under: 301 }
  - expect: { players: { Ann: { goldHats: 0 }, Bo: { goldHats: 2 } }, pot: 7, ships: { Argo: { captain: Bo } } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 301 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { players: { Bo: { goldHats: null } }, pot: null, ships: null }
  - { as: Ann, do: set-by-hand, with: { correction: { field: pot, value: 8 }, under: 101 }, refused: true }
  - { as: Ann, do: start-tracker, with: { name: Pot, keptFor: game, under: 301 }, refused: true }
  - { as: Ann, do: start-tracker, with: { name: Pot, keptFor: game, under: 101 } }
  - expect: { pot: 7 }
