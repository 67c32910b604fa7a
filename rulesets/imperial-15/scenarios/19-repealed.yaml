title: Without ticks an accepted change takes effect at once, and marbles still move.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 19 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 43: { text: Hats are optional. } } }
  - { as: Bo, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: null, players: { Ann: { cash: 1000 }, Bo: { at: [-1, 0], cash: 900 } } }
