title: A round waits for two players besides the Judge, and outlasts its Judge.
ruleset: fantasy
players: [Ann]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: join }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. }, refused: 101 }
  - { as: Cy, do: join }
  - said: Round 1 begins
  - { as: Di, do: join }
  - { as: Ann, do: leave }
  - expect: { judge: Bo, players: { Bo: { eligible: false }, Di: { eligible: true } }, winners: [] }
