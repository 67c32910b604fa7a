title: The players invent points and a goal, and Bo reaches it.
ruleset: pure
players: [Ann, Bo]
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
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - expect: { players: { Ann: { score: 0 }, Bo: { score: 10 } }, winners: [Bo] }
