title: A valid rule renews its author's time, and a player who is out cannot post.
ruleset: fantasy
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - wait: 2d
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Cy, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid } }
  - { as: Ann, do: judge, with: { post: "1.2", verdict: valid } }
  - wait: 5d
  - said: Di is out of time
  - { as: Di, do: post, with: { text: Every rule must name a fish such as cod. }, refused: 105 }
  - expect: { players: { Bo: { eligible: true } }, winners: [] }
