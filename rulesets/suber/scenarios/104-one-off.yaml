title: A one-off change does its work if adopted, and leaves no rule behind.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: one-off, parts: The player named “Bo” gains 50 points. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { players: { Bo: { score: 50 } }, rules: { 301: null }, proposals: { 301: { status: adopted } } }
  - { as: Bo, do: propose, with: { kind: one-off, parts: The player named “Bo” gains 100 points. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { winners: [], proposals: { 302: { status: defeated } } }
