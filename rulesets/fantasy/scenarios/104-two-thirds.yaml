title: Two of the three other players reverse a verdict and its cost, once.
ruleset: fantasy
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: invalid, style: 1 } }
  - { as: Bo, do: overrule, with: { post: "1.1" } }
  - expect: { rules: { "1.1": null } }
  - { as: Cy, do: overrule, with: { post: "1.1" } }
  - { as: Di, do: overrule, with: { post: "1.1" }, refused: 104 }
  - wait: 6d
  - expect: { rules: { "1.1": {} }, players: { Bo: { eligible: true, style: 1 } } }
