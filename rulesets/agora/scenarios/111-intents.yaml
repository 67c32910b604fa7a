title: Support acts at once, and objections are counted after four days.
ruleset: agora
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: intend, with: { action: sing, under: 101, method: support, number: 2 } }
  - { as: Ann, do: intend, with: { action: dance, under: 101, method: objections, number: 2 } }
  - { as: Ann, do: intend, with: { action: juggle, under: 101, method: support, number: 1 } }
  - { as: Ann, do: support, with: { intent: 1 }, refused: 111 }
  - { as: Bo, do: support, with: { intent: 1 } }
  - { as: Bo, do: support, with: { intent: 1 }, refused: 111 }
  - { as: Cy, do: support, with: { intent: 1 } }
  - { as: Bo, do: object, with: { intent: 2 } }
  - { as: Cy, do: object, with: { intent: 2 } }
  - { as: Cy, do: withdraw, with: { intent: 2 } }
  - expect: { intents: { 1: { status: done }, 2: { status: open } } }
  - wait: 4d
  - expect: { intents: { 2: { status: done }, 3: { status: open } } }
  - wait: 10d
  - expect: { intents: { 3: { status: failed } } }
