title: The first game keeps the whole tree, and a branch that splits keeps its own two.
ruleset: fork
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { in: main.B, as: Bo, do: propose, with: { kind: enact, text: Caps. } }
  - expect:
      branches:
        A: { status: live, weight: 1/2, parent: null }
        B: { status: split }
        BA: { status: live, weight: 1/4, parent: B, address: main.BA }
  - { in: main.B, expect: { branches: { A: null, BA: { status: live }, BB: { status: live } } } }
