title: The Dictator decrees a goal, and a petitioner reaches it.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - {
      as: Ann,
      do: propose,
      with:
        {
          kind: enact,
          parts: [{ clause: points }, { clause: win-condition, condition: that player has at least 10 points }],
        },
    }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - expect: { winners: [Bo] }
