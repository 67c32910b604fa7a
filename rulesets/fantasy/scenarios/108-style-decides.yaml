title: A tie brings one more day, and a second tie goes to style.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Cy, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid, style: 1 } }
  - { as: Ann, do: judge, with: { post: "1.2", verdict: valid, style: 2 } }
  - wait: 7d
  - said: extra time
  - wait: 23h
  - expect: { winners: [], players: { Bo: { eligible: true } } }
  - wait: 1h
  - expect: { winners: [Cy] }
