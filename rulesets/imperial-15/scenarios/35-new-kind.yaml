title: Any player can add a kind to the glossary, and once placed it ejects as defined.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Bo
    do: define-obstacle
    with: { name: spring, example: A rubber coil that flings you three holes back., way: back, holes: 3 }
  - given: { players: { Ann: { colour: INDIGO }, Bo: { at: [0, 10] } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., obstacle: { kind: spring, at: [0, 11] } } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept, approveObstacle: true } }
  - { as: Bo, do: move, with: { direction: ORANGE, distance: 1 } }
  - expect: { players: { Bo: { at: [0, 8], cash: 900 } } }
