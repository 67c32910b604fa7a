title: A Thing pays each turn, and enough copies of it win.
ruleset: cards
players: [Ann, Bo]
settings: { copies: 12 }
steps:
  - {
      as: Ann,
      do: create-card,
      with: { sort: thing, title: Goose, parts: [{ clause: while-in-play }, { clause: collect-to-win, copies: 2 }] },
    }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: deal }
  - { as: Ann, do: play, with: { card: 10 } }
  - { as: Ann, do: finish }
  - { as: Bo, do: discard, with: { card: 10 } }
  - { as: Bo, do: finish }
  - expect: { players: { Ann: { score: 2 }, Bo: { score: 0 } }, winners: [] }
  - { as: Ann, do: play, with: { card: 10 } }
  - expect: { winners: [Ann] }
