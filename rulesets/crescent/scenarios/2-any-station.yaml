title: Any station joins the journey.
ruleset: crescent
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: name-station, with: { station: Crewe } }
  - { as: Bo, do: name-station, with: { station: Bank } }
  - expect: { journey: [Crewe, Bank], turn: Cy }
