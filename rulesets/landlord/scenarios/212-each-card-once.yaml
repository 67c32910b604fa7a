title: Each card comes up once before any comes up again.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given:
      rules:
        212: { slots: { deck: "- A gift: collect 7.\n- A prize: collect 20 from each player." } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 1 } }
  - given: { players: { Ann: { at: [1, 1] } } }
  - { as: Ann, do: enter-roll, with: { first: 1, second: 1 } }
  - expect: { players: { Ann: { cash: 627 }, Bo: { cash: 580 } } }
  - given: { turn: Bo, doubles: 0, rules: { 212: { slots: { deck: "- Fog: go back 3." } } } }
  - { as: Bo, do: enter-roll, with: { first: 1, second: 1 } }
  - expect: { players: { Bo: { at: [2, 1], cash: 580 } } }
