title: The first player starts as both Emperor and Scribe.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - expect: { emperor: Tia, scribe: Tia }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: publish }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { proposals: { 1: { status: accepted } } }
