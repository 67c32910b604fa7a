title: The last vote stands, and a vote that no rule allows is refused.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - given: { rules: { 111: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: deferential }, refused: 107 }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { ballots: [{ voter: Bo, choice: for }] } } }
