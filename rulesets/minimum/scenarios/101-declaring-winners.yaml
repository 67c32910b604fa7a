title: A declared win takes effect only when it stands.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: declare-winners, with: { winners: [], under: 101 }, refused: 101, because: at least one }
  - { as: Ann, do: declare-winners, with: { winners: [Ann], under: 101 } }
  - { as: Bo, do: challenge, with: { booking: 1, why: No rule says so. } }
  - wait: 72h
  - { as: Ann, do: declare-winners, with: { winners: [Bo, Ann], under: 101 } }
  - expect: { winners: [] }
  - { as: Bo, do: accept-booking, with: { booking: 2 } }
  - expect: { winners: [Ann, Bo] }
