title: One objection stops a win by apathy.
ruleset: agora
players: [Ann, Bo]
steps:
  - { as: Ann, do: declare-apathy }
  - { as: Ann, do: declare-apathy, refused: 117 }
  - { as: Bo, do: object, with: { intent: 1 } }
  - wait: 4d
  - expect: { winners: [], intents: { 1: { status: failed } } }
