title: The last eligible player wins, the fantasy rules go, and the winner judges round 2.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: valid, style: 2 } }
  - wait: 1d
  - { as: Cy, do: post, with: { text: Every later rule must rhyme with eel. } }
  - { as: Ann, do: judge, with: { post: "1.2", verdict: valid, style: 1 } }
  - wait: 6d
  - expect: { winners: [Cy], judge: Cy, rules: { "1.1": null, "1.2": null } }
  - { as: Cy, do: announce-theme, with: { theme: Birds } }
  - { as: Ann, do: post, with: { text: Every rule must name a bird such as wren. } }
  - { as: Cy, do: judge, with: { post: "2.1", verdict: valid } }
  - expect:
      { winners: [], rules: { "2.1": {} }, players: { Ann: { eligible: true }, Bo: { eligible: true, style: 0 } } }
