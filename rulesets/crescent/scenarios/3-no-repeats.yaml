title: A station cannot be named twice, however it is spelled.
ruleset: crescent
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: name-station, with: { station: King's Cross } }
  - { as: Bo, do: name-station, with: { station: kings cross }, refused: 3 }
