title: A citation becomes a rule when the others let it stand, or when time is up.
ruleset: crescent
players: [Ann, Bo, Cy]
steps:
  - { as: Cy, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - { as: Cy, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. }, refused: 5 }
  - { as: Ann, do: name-station, with: { station: Oval } }
  - expect: { rules: { 10: null } }
  - { as: Bo, do: let-stand, with: { proposal: 1 } }
  - expect: { rules: { 10: { title: The Bank Rule } } }
  - { as: Ann, do: cite, with: { title: The Bank Rule, text: Nobody may move on from Bank. } }
  - wait: 23h
  - expect: { rules: { 11: null } }
  - wait: 1h
  - expect: { proposals: { 2: { status: adopted } } }
