title: A win that rests on a manual change is dropped if that is challenged, and granted once it stands.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: set-by-hand, with: { correction: { row: Ann, field: score, value: 100 }, under: 210 } }
  - said: it waits until
  - { as: Bo, do: challenge, with: { booking: 1, why: Rule 210 gives no points. } }
  - wait: 72h
  - expect: { winners: [], players: { Ann: { score: 0 } } }
  - { as: Bo, do: set-by-hand, with: { correction: { row: Bo, field: score, value: 100 }, under: 210 } }
  - wait: 71h
  - expect: { winners: [] }
  - wait: 1h
  - expect: { winners: [Bo] }
