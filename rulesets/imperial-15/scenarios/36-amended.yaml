title: Amending the figures lengthens the wait and raises the bribe.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 36, slots: { delay: 2, price: 300 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Bo, do: propose, with: { kind: enact, text: Bow low., bribe: true } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { rules: { 43: null, 44: { text: Bow low. } }, players: { Tia: { cash: 1300 }, Bo: { cash: 700 } } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
