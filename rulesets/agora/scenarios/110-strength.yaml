title: A ballot is worth its voter's strength, from 0 to 15.
ruleset: agora
players: [Ann, Bo, Cy]
steps:
  - given: { quorum: 3, players: { Ann: { strength: 20 }, Bo: { strength: 0 } } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 110, slots: { usual: 5 } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: against } }
  - wait: 7d
  - { as: Di, do: join }
  - expect:
      proposals: { 1: { status: adopted, tally: { for: 15, against: 3 } } }
      players: { Bo: { strength: 0 }, Cy: { strength: 5 }, Di: { strength: 5 } }
