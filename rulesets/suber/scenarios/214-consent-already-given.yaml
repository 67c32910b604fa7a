title: A mover who has the consent they need gets no extra time, and holds nobody up.
ruleset: suber
players: [Ann, Bo, Cy, Di]
settings: { deadline: true }
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Di, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: consent }
  - { as: Cy, do: consent }
  - wait: 48h
  - expect: { turn: Cy, judge: null }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
