title: A shorter run that takes effect at once governs the proposal that brought it in.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 12, slots: { rise: 1 }, bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { players: { Ann: { colour: ORANGE } } }
