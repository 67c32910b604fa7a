title: An open rule is amended only with the referee's vote, and a hidden one never.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Ref, do: decree, with: { kind: enact, text: Be polite. } }
  - { as: Ann, do: propose, with: { kind: amend, rule: H1, title: Mine }, refused: 1 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 4, slots: { points: 3 } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ref, do: vote, with: { proposal: 1, choice: against } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 4, slots: { points: 2 } } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ref, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: speak, with: { words: Hello } }
  - expect: { proposals: { 1: { status: defeated } }, players: { Ann: { score: 2 } } }
