title: An invalid rule costs its author a day.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: invalid } }
  - wait: 143h
  - expect: { winners: [] }
  - wait: 1h
  - expect: { winners: [Cy] }
