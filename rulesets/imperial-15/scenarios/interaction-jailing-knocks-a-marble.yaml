title: A new prisoner knocks the Jailyard's occupant BLUEward into another marble, and the officer is paid for both contacts.
ruleset: imperial-15
players: [Tia, Ann, Bo, Cy]
steps:
  - given:
      players:
        Ann: { at: [0, 10], buffed: true, coatings: [grease], cash: 100 }
        Bo: { at: [0, 3] }
        Cy: { at: [1, 12], colour: ORANGE, police: true }
        Tia: { at: [0, 2] }
  - { as: Ann, do: move, with: { direction: ORANGE, distance: 5 } }
  - expect:
      tick: 1
      players:
        Ann: { at: [0, 3], cash: 0 }
        Bo: { at: [0, 2], cash: 1000 }
        Tia: { at: [0, 1] }
        Cy: { at: [1, 12], cash: 1200 }
