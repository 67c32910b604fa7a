title: Only the Dictator acts by hand, and the rules can still change without rule 4.
ruleset: dictator
players: [Ann, Bo, Cy]
steps:
  - { as: Bo, do: start-tracker, with: { name: Hats, under: 5 }, refused: 5 }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 4 } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - expect: { rules: { 4: null, 6: { text: Hats are optional. } } }
