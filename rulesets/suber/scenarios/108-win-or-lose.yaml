title: A defeated proposal uses a number, and a refused one does not.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 101 }, refused: 103 }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 303: null }, rules: { 301: null, 302: { text: Tea is at four. } } }
