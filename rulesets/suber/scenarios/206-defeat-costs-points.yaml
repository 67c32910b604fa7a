title: A defeated proposal costs its author 10 points, and an adopted one nothing.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 202: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: against } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { players: { Ann: { score: -10 }, Bo: { score: 0 } } }
