title: An appeal with support sends a case to another judge, once.
ruleset: agora
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: call-case, with: { statement: Hats are legal. } }
  - { as: Bo, do: judge-case, with: { inquiry: 1, verdict: "false", reasons: I dislike hats. } }
  - { as: Ann, do: appeal, with: { inquiry: 1 } }
  - { as: Cy, do: support, with: { intent: 1 } }
  - { as: Di, do: support, with: { intent: 1 } }
  - expect: { cases: { 1: { status: open, judge: Cy, verdict: null } } }
  - { as: Cy, do: judge-case, with: { inquiry: 1, verdict: "true", reasons: Nothing forbids hats. } }
  - { as: Bo, do: appeal, with: { inquiry: 1 }, refused: 115 }
