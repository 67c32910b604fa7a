title: Once the rule is in force, an adopted proposal earns its author points.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, parts: [{ clause: points, reward: 5 times the proposal's yes votes }] }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: against } }
  - expect: { players: { Ann: { score: 0 }, Bo: { score: 10 } } }
