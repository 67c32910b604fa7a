title: A card is amended while it is in the players' hands.
ruleset: cards
players: [Ann, Bo]
settings: { copies: 12 }
steps:
  - { as: Ann, do: create-card, with: { sort: action, title: Windfall, parts: [{ clause: when-played, points: 10 }] } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: deal }
  - {
      as: Bo,
      do: propose,
      with:
        {
          kind: amend,
          rule: 10,
          parts: "When a card is played, if the card is this rule, each player gains 3 points.",
        },
    }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: play, with: { card: 10 } }
  - expect: { rules: { 10: { card: action } }, players: { Ann: { score: 3 }, Bo: { score: 3 } } }
