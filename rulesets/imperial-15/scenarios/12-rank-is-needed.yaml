title: A proposal that needs a higher colour is refused, and costs no money, number or tick.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: repeal, rule: 27, bribe: true, insured: true, building: { name: Folly, at: [2, 2] } }
    refused: 24
  - given: { players: { Ann: { colour: BLUE } } }
  - as: Ann
    do: propose
    with: { kind: repeal, rule: 27, bribe: true, insured: true, obstacle: { kind: pillar, at: [2, 2] } }
    refused: 35
  - { as: Tia, do: publish }
  - expect: { tick: 0, proposals: { 1: null }, players: { Ann: { colour: BLUE, cash: 1000 } } }
