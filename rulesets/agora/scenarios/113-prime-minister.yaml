title: The Prime Minister's extra strength breaks a tie.
ruleset: agora
players: [Ann, Bo]
steps:
  - given: { offices: { Prime Minister: { holder: Ann } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - wait: 7d
  - expect: { proposals: { 1: { status: adopted, tally: { for: 4, against: 3 } } } }
