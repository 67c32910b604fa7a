title: Posts are judged in order, style has limits, and an unjudged post becomes valid.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Cy, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.2", verdict: valid }, refused: 103 }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid, style: 4 }, refused: 103 }
  - { as: Cy, do: judge, with: { post: "1.1", verdict: valid }, refused: 103 }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid, style: -3 } }
  - wait: 3d
  - expect: { players: { Bo: { style: -3 } }, posts: { "1.2": { status: valid } } }
