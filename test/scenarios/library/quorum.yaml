title: A proposal on which too few vote is defeated, though every vote is for it.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: quorum, voters: 2 }, { clause: abstaining }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: abstain, with: { proposal: 2 } }
  - { as: Cy, do: abstain, with: { proposal: 2 } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - said: Too few players voted
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: abstain, with: { proposal: 3 } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: for } }
  - expect: { proposals: { 2: { status: defeated }, 3: { status: adopted } } }
