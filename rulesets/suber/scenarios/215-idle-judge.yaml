title: A Judge who goes idle gives way, so that a debate they ordered can end.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { idling: true, idleAfter: 2d }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Cy, do: order-debate, with: { proposal: 301 } }
  - wait: 1d
  - { as: Ann, do: suggest, with: { proposal: 301, text: I like hats. } }
  - { as: Bo, do: suggest, with: { proposal: 301, text: So do I. } }
  - wait: 1d
  - expect: { judge: Bo }
  - { as: Bo, do: call-vote, with: { proposal: 301 } }
