title: The referee keeps a hidden rule that is only prose, within a limit.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Ref, do: decree, with: { kind: enact, text: Be polite. } }
  - { as: Ref, do: call, with: { player: Ann, points: -4, under: H1 }, refused: 5 }
  - { as: Ref, do: call, with: { player: Ann, points: -2, under: H1 } }
  - expect: { players: { Ann: { score: -2 } } }
