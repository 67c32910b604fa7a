title: An amendment changes only what it names.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 3 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect:
      rules: { 301: { title: Defeated proposals, text: A defeated proposal costs its author 3 points. } }
