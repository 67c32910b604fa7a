title: Knights also step like kings, with no code; and a sentence gives gold for captures.
ruleset: chess
players: [Ann, Bo]
steps:
  - { as: Ann, do: move, with: { from: g1, to: f3 } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 208, slots: { also: [king] } } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect:
      rules:
        208: { slots: { way: knight, also: [king] } }
  - { as: Bo, do: move, with: { from: e7, to: e5 } }
  - as: Bo
    do: propose
    with:
      kind: enact
      parts:
        - Each player has a number called “gold”, starting at 0.
        - When a piece is captured, the player gains 1 gold.
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: move, with: { from: f3, to: f4 } }
  - { as: Bo, do: move, with: { from: e5, to: f4 } }
  - expect: { pieces: { g1: null }, players: { Ann: { gold: 0 }, Bo: { gold: 1 } } }
