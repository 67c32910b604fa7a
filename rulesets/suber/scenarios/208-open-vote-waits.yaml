title: A vote left open by a win is not decided until play goes on.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - given: { winners: [Bo] }
  - { as: Cy, do: forfeit }
  - expect: { proposals: { 301: { status: open } } }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - expect: { turn: Bo, proposals: { 301: { status: adopted } } }
