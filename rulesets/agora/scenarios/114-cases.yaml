title: A case goes to another player, and on to the next if no verdict comes.
ruleset: agora
players: [Ann, Bo, Cy, Di]
steps:
  - given: { offices: { Arbitor: { holder: Di } } }
  - { as: Ann, do: call-case, with: { statement: Hats are legal. } }
  - expect: { cases: { 1: { judge: Bo } } }
  - wait: 7d
  - { as: Bo, do: judge-case, with: { inquiry: 1, verdict: "true", reasons: Why not? }, refused: 114 }
  - { as: Cy, do: recuse, with: { inquiry: 1 } }
  - { as: Di, do: assign-case, with: { inquiry: 1, judge: Ann }, refused: 114 }
  - { as: Di, do: assign-case, with: { inquiry: 1, judge: Bo } }
  - { as: Bo, do: judge-case, with: { inquiry: 1, verdict: "true", reasons: Nothing forbids hats. } }
  - wait: 7d
  - expect: { cases: { 1: { status: judged, verdict: "true" } } }
