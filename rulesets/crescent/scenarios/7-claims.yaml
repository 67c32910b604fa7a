title: A foul strikes out a winning move, and a cry of foul that fails confirms one.
ruleset: crescent
players: [Ann, Bo, Cy]
settings: { opening: 0 }
steps:
  - given: { rules: { 10: { text: Nobody may win at once. } } }
  - { as: Ann, do: name-station, with: { station: Mornington Crescent } }
  - { as: Bo, do: name-station, with: { station: Oval }, refused: 7 }
  - { as: Bo, do: cry-foul, with: { under: 10, why: It was at once. } }
  - wait: 25h
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - expect: { winners: [], journey: [], turn: Bo, rules: { 11: null } }
  - { as: Bo, do: name-station, with: { station: Mornington Crescent } }
  - { as: Ann, do: cry-foul, with: { under: 10, why: So was that. } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - expect: { winners: [Bo] }
