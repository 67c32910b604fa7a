title: A debate ordered by a Judge clears the ballots, so none carries over to new wording.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: order-debate, with: { proposal: 301 }, refused: 111 }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: order-debate, with: { proposal: 301 } }
  - { as: Ann, do: revise, with: { proposal: 301, kind: repeal, rule: 210 } }
  - { as: Ann, do: call-vote, with: { proposal: 301 }, refused: 111 }
  - { as: Cy, do: call-vote, with: { proposal: 301 } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: open, ballots: [{ voter: Cy }] } } }
