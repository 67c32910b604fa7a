title: Six stations, a citation, a claim that is conceded, and a new game.
ruleset: crescent
players: [Ann, Bo]
steps:
  - { as: Ann, do: name-station, with: { station: Angel } }
  - { as: Ann, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Bo, do: name-station, with: { station: Oval } }
  - { as: Ann, do: name-station, with: { station: Euston } }
  - { as: Bo, do: name-station, with: { station: Pimlico } }
  - { as: Ann, do: name-station, with: { station: Victoria } }
  - { as: Bo, do: name-station, with: { station: Mornington Crescent }, refused: 4, because: too soon }
  - { as: Bo, do: name-station, with: { station: Brixton } }
  - { as: Ann, do: name-station, with: { station: Mornington Crescent } }
  - expect: { winners: [], claimant: Ann }
  - { as: Bo, do: concede }
  - expect: { winners: [Ann] }
  - { as: Ann, do: play-on, with: { how: afresh } }
  - { as: Bo, do: play-on, with: { how: afresh } }
  - expect: { winners: [], journey: [], turn: Bo }
