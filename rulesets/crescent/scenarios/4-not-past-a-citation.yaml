title: The last station waits for a citation to be settled.
ruleset: crescent
players: [Ann, Bo, Cy]
settings: { opening: 0 }
steps:
  - { as: Bo, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Ann, do: name-station, with: { station: Mornington Crescent }, refused: 4 }
  - { as: Bo, do: withdraw, with: { proposal: 1 } }
  - { as: Ann, do: name-station, with: { station: Mornington Crescent } }
  - expect: { winners: [Ann] }
