title: Only the Emperor gives an office away, and its powers go with it.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: appoint, with: { office: emperor, player: Ann }, refused: 1 }
  - { as: Tia, do: appoint, with: { office: scribe, player: Bo } }
  - expect: { emperor: Tia, scribe: Bo }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: appoint, with: { office: emperor, player: Ann } }
  - expect: { emperor: Ann, scribe: Bo }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept }, refused: 4 }
  - { as: Tia, do: appoint, with: { office: emperor, player: Tia }, refused: 1 }
  - { as: Ann, do: decide, with: { proposal: 1, verdict: reject } }
  - expect: { proposals: { 1: { status: rejected } } }
