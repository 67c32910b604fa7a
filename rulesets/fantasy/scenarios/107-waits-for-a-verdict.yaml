title: The round is not decided while a post is unjudged.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - wait: 6d
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - wait: 2d
  - expect: { winners: [] }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid } }
  - expect: { winners: [Bo], judge: Bo }
