title: Each turn gets the full time, and only a player who has not proposed is passed over.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: turn-deadline, limit: 10 hours }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - wait: 9h
  - expect: { turn: Bo }
  - wait: 1h
  - expect: { turn: Cy }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - wait: 25h
  - expect: { turn: Cy }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for } }
  - wait: 9h
  - { as: Ann, do: leave }
  - wait: 9h
  - expect: { turn: Bo }
  - wait: 1h
  - expect: { turn: Cy }
