title: Present counts only towards quorum, the last ballot stands, and a leaver's does not.
ruleset: agora
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: present } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - { as: Cy, do: forfeit }
  - wait: 7d
  - expect: { proposals: { 1: { status: adopted, tally: { for: 3, against: 0 } } } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for }, refused: 106 }
