title: Rewording one change of a bundle leaves its figures and the other change alone.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: bundle
      changes: [{ kind: enact, text: Hats are optional. }, { kind: amend, rule: 6, title: Q, slots: { queue: 3 } }]
  - { as: Tia, do: reword, with: { proposal: 1, change: 2, title: The Queue } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 6: { title: The Queue, slots: { queue: 3 } }, 11: { text: Hats are optional. } } }
