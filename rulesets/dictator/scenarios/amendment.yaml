title: A petition that is granted makes its author the Dictator.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: propose, with: { kind: amend, rule: 1, slots: { dictator: Bo } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for }, refused: 2 }
  - { as: Bo, do: vote, with: { proposal: 2, choice: against } }
  - expect: { dictator: Bo, proposals: { 2: { status: defeated } } }
