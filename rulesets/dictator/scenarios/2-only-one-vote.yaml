title: A decree is adopted at once, and a petition by the Dictator's vote alone.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { rules: { 6: { text: Hats are optional. } } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 6 } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for }, refused: 2 }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - expect: { proposals: { 2: { status: defeated } } }
