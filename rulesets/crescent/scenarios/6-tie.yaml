title: A coin settles a tied challenge, so that two players cannot simply veto each other.
ruleset: crescent
players: [Ann, Bo]
steps:
  - { as: Bo, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Ann, do: challenge-citation, with: { proposal: 1 } }
  - said: [a coin is tossed, is in Nidd]
