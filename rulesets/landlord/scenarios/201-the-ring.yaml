title: The ring runs clockwise from Start.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - expect:
      players: { Ann: { at: [1, 1] } }
      spaces:
        Eel Alley: { at: [1, 2], colour: red, owner: null }
        Park: { at: [7, 7] }
        Castle Hill: { at: [2, 1], colour: violet }
