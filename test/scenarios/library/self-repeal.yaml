title: A rule repeals itself after a time, on an event, or once something is true.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: self-repeal, length: 2 days }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - as: Bo
    do: propose
    with: { kind: enact, parts: [{ clause: self-repeal, lasts: event, event: a player leaves }] }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts: [{ clause: self-repeal, lasts: condition, condition: the number of players is at least 3 }],
      }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - wait: 47h
  - expect: { rules: { 201: {}, 202: {}, 203: {} } }
  - wait: 1h
  - { as: Cy, do: join }
  - expect: { rules: { 201: null, 202: {}, 203: null } }
  - { as: Cy, do: leave }
  - expect: { rules: { 202: null } }
  - as: Bo
    do: propose
    with:
      {
        kind: enact,
        parts: [{ clause: self-repeal, lasts: condition, condition: the number of players is at least 2 }],
      }
  - { as: Ann, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 4, choice: for } }
  - expect: { rules: { 204: null } }
