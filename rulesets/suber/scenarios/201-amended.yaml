title: Turns go on as before when this rule is renumbered.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 201 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 301 }
