title: A marble going GREENward into a RED-GREEN Trampoline comes out REDward.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: trampoline, at: [0, 10], facing: RED }], players: { Ann: { at: [1, 10] } } }
  - { as: Ann, do: move, with: { direction: GREEN, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [1, 10], cash: 900 } } }
