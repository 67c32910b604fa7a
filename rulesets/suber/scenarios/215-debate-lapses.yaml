title: A proposal still in debate lapses when its author goes idle.
ruleset: suber
players: [Ann, Bo]
settings: { idling: true, idleAfter: 2d }
steps:
  - { as: Ann, do: propose, with: { kind: repeal, rule: 210, debate: true } }
  - wait: 1d
  - { as: Bo, do: suggest, with: { proposal: 301, text: Why not. } }
  - wait: 1d
  - expect: { turn: Bo, proposals: { 301: { status: lapsed } } }
