title: The turn passes as usual, but the next waits for most of the other players to consent.
ruleset: suber
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Di, do: judge, with: { verdict: legal, ruling: So I find. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Di, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo, judge: Di }
  - { as: Bo, do: consent }
  - { as: Ann, do: consent }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
  - { as: Di, do: consent }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { judge: null }
