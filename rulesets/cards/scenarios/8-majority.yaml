title: A majority adopts a card, whose effects then run only when it is played.
ruleset: cards
players: [Ann, Bo, Cy]
steps:
  - {
      as: Ann,
      do: create-card,
      with:
        {
          sort: action,
          title: Mugging,
          parts:
            [
              { clause: when-played, does: lose },
              { clause: when-played, does: steal },
              { clause: when-played, does: discard },
              { clause: when-played, does: miss },
              { clause: when-played, does: draw },
            ],
        },
    }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - given: { rules: { 11: { title: Hat, text: A fine hat., card: thing } } }
  - given: { printed: [10, 11], dealt: true, turn: Ann, players: { Ann: { hand: [10, 11] }, Bo: { hand: [11, 11] } } }
  - { as: Ann, do: play, with: { card: 11 } }
  - expect: { players: { Ann: { score: 0, held: 1 } } }
  - { as: Ann, do: aim, with: { card: 10, target: Bo } }
  - { as: Ann, do: finish }
  - expect: { turn: Cy, players: { Ann: { held: 3 }, Bo: { score: -5, held: 0 } } }
