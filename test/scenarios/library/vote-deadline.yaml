title: When time is up the ballots cast decide, and with none the proposal is defeated.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: vote-deadline, limit: 10 hours }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - wait: 9h
  - expect: { proposals: { 2: { status: open } } }
  - wait: 1h
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are required. } }
  - wait: 10h
  - expect: { proposals: { 2: { status: adopted, tally: { for: 1, eligible: 1 } }, 3: { status: defeated } } }
