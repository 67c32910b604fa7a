title: In place of the rule about turns, it lets anyone propose up to the limit.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 103, parts: [{ clause: no-turns, limit: 2 }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are banned. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are blue. }, refused: true, because: 2 proposals }
  - { as: Ann, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 4, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are blue. } }
  - expect: { proposals: { 2: { status: open }, 4: { status: adopted }, 5: { status: open } } }
