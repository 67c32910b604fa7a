title: A marble shoved into a Pillar rebounds and shoves the mover back, who is paid for both contacts.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { obstacles: [{ kind: pillar, at: [0, 12] }], players: { Ann: { at: [0, 10] }, Bo: { at: [0, 11] } } }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { tick: 1, players: { Ann: { at: [0, 10], cash: 1100 }, Bo: { at: [0, 11], cash: 1000 } } }
