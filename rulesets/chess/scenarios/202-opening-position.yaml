title: Each queen begins on its own colour, behind a rank of pawns.
ruleset: chess
players: [Ann, Bo]
steps:
  - expect:
      pieces:
        d1: { side: white, kind: queen, at: [4, 1] }
        e8: { side: black, kind: king, at: [5, 8] }
        h7: { side: black, kind: pawn, at: [8, 7] }
