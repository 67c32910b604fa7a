title: Only an ORANGE marble with 3 GC can join the police.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given: { players: { Bo: { colour: YELLOW }, Cy: { colour: ORANGE, cash: 299 } } }
  - { as: Ann, do: join-police, refused: 40 }
  - { as: Bo, do: join-police, refused: 40 }
  - { as: Cy, do: join-police, refused: 40 }
  - expect:
      tick: 0
      players:
        Ann: { police: false, cash: 1000 }
        Bo: { police: false, cash: 1000 }
        Cy: { police: false, cash: 299 }
  - given: { players: { Cy: { cash: 300 } } }
  - { as: Cy, do: join-police }
  - expect: { players: { Cy: { police: true, cash: 0 } } }
