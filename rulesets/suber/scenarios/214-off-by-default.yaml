title: Without deadlines or idling, the game waits as long as it takes.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - wait: 365d
  - expect: { turn: Ann, proposals: { 301: { status: open } } }
