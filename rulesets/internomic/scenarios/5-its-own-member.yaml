title: A game that is its own member asks itself once, and does not loop.
ruleset: internomic
players: [Itself, Beta]
steps:
  - { as: Beta, do: propose, with: { kind: amend, rule: 5, slots: { federation: main } } }
  - { as: Beta, do: vote, with: { proposal: 1, choice: for } }
  - { as: Itself, do: vote, with: { proposal: 1, choice: for } }
  - { as: Itself, do: accredit, with: { home: main } }
  - { as: Itself, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { proposals: { 2: { status: open }, 3: { status: open, asking: "2" }, 4: null } }
  - { as: Beta, do: vote, with: { proposal: 3, choice: for } }
  - { as: Beta, do: vote, with: { proposal: 2, choice: for } }
  - expect: { proposals: { 2: { status: adopted, tally: { for: 2, against: 0 } }, 4: null } }
