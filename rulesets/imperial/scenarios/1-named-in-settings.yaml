title: The settings name the office holders, and each has only the powers of that office.
ruleset: imperial
players: [Tia, Ann, Bo]
settings: { emperor: Ann, scribe: Bo }
steps:
  - expect: { emperor: Ann, scribe: Bo }
  - { as: Tia, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept }, refused: 4 }
  - { as: Bo, do: decide, with: { proposal: 1, verdict: accept }, refused: 4 }
  - { as: Ann, do: publish, refused: 3 }
  - { as: Bo, do: publish }
  - { as: Ann, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { proposals: { 1: { status: accepted } } }
