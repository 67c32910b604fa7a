title: Endorsements follow a chain at the close, and a circle counts as present.
ruleset: agora
players: [Ann, Bo, Cy, Di, Ed]
steps:
  - given: { quorum: 5, players: { Cy: { strength: 5 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: endorse, with: { proposal: 1, player: Ann }, refused: 109 }
  - { as: Ann, do: endorse, with: { proposal: 1, player: Di } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: endorse, with: { proposal: 1, player: Ann } }
  - { as: Cy, do: endorse, with: { proposal: 1, player: Bo } }
  - { as: Di, do: endorse, with: { proposal: 1, player: Ed } }
  - { as: Ed, do: endorse, with: { proposal: 1, player: Di } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - wait: 7d
  - expect: { proposals: { 1: { status: adopted, tally: { for: 11, against: 0 } } } }
