title: Players who reach the goal together share the win, even with different scores.
ruleset: suber
players: [Ann, Bo, Cy, Di, Ed]
steps:
  - given:
      rules: { 203: { slots: { threshold: majority } } }
      players: { Di: { score: 90 }, Ed: { score: 97 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Di, do: vote, with: { proposal: 301, choice: against } }
  - { as: Ed, do: vote, with: { proposal: 301, choice: against } }
  - expect: { winners: [Di, Ed] }
