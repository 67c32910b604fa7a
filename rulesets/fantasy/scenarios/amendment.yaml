title: The players shorten the time allowed, and have the hall refuse sharks.
ruleset: fantasy
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: announce-theme, with: { theme: Fish } }
  - {
      as: Bo,
      do: propose,
      with: { kind: enact, parts: A player may not post a fantasy rule if the text contains “shark”. },
    }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: post, with: { text: Beware the shark. }, refused: 111 }
  - { as: Bo, do: propose, with: { kind: amend, rule: 105, slots: { allowed: 2 days } } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: post, with: { text: Every rule must name a fish such as cod. } }
  - { as: Ann, do: judge, with: { post: "1.1", verdict: invalid } }
  - wait: 1d
  - expect: { winners: [Cy] }
