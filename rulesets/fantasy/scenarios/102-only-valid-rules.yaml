title: Only a valid post comes into force, and the Judge cannot post.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Ann, do: post, with: { text: Every rule must name a fish such as cod. }, refused: 102 }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Cy, do: post, with: { text: No. } }
  - expect: { rules: { "1.1": null } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid } }
  - { as: Ann, do: judge, with: { post: "1.2", verdict: invalid } }
  - expect: { rules: { "1.1": { fantasy: true }, "1.2": null } }
