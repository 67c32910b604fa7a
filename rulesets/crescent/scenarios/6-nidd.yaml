title: Whoever loses the vote on a challenge misses a turn.
ruleset: crescent
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Ann, do: challenge-citation, with: { proposal: 1 } }
  - wait: 25h
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - { as: Ann, do: name-station, with: { station: Oval } }
  - expect: { turn: Cy, rules: { 10: null } }
  - { as: Cy, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Ann, do: challenge-citation, with: { proposal: 2 } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: name-station, with: { station: Bank } }
  - expect: { turn: Bo, rules: { 10: { title: The Bank Rule } } }
