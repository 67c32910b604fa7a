title: Quorum is fixed at opening, and then follows the turnout.
ruleset: agora
players: [Ann, Bo, Cy, Di]
steps:
  - expect: { quorum: 2 }
  - given: { quorum: 5 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Di, do: vote, with: { proposal: 1, choice: present } }
  - given: { quorum: 2 }
  - wait: 7d
  - expect: { quorum: 3, proposals: { 1: { status: failed-quorum } }, rules: { 201: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Caps. } }
  - wait: 7d
  - expect: { quorum: 2, proposals: { 2: { status: failed-quorum } } }
